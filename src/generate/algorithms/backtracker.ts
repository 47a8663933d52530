import { type Grid, randomWayIn } from '../grid.ts';
import type { Random } from '../random.ts';

/** Digs on at random until boxed in, then backs up to the last cell with a way left. Long, winding halls. */
export function backtracker(grid: Grid, random: Random): void {
  const trail = new Int32Array(grid.size);
  trail[0] = random.below(grid.size);
  for (let last = 0; last >= 0; ) {
    const cell = trail[last];
    const untouched = grid.untouchedSides(cell);
    // The trail keeps a cell only if it has a second way to come back for.
    last += +((untouched & (untouched - 1)) !== 0);
    if (untouched === 0) last--;
    else trail[last] = grid.open(cell, randomWayIn(untouched, random));
  }
}
