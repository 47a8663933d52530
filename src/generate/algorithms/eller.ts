import { EAST, type Grid, SOUTH } from '../grid.ts';
import type { Random } from '../random.ts';

/**
 * Builds one row at a time, remembering only which of the row's cells are joined by the rows above.
 * Joined cells form a ring in column order. Passages cannot cross, so two neighbours are joined
 * exactly when one follows the other in its ring.
 */
export function eller(grid: Grid, random: Random): void {
  const after = Int32Array.from({ length: grid.width }, (_, x) => x);
  const before = after.slice();
  const link = (from: number, to: number): void => {
    after[from] = to;
    before[to] = from;
  };
  for (let y = 0; y < grid.height; y++) {
    const isLastRow = y === grid.height - 1;
    for (let x = 0; x < grid.width; x++) {
      const cell = grid.cellAt(x, y);
      if (x + 1 < grid.width && after[x] !== x + 1 && (isLastRow || random.below(5) < 3)) {
        grid.open(cell, EAST);
        link(before[x + 1], after[x]);
        link(x, x + 1);
      }
      if (isLastRow) continue;
      // The last cell of a ring must go down, or the ring would be cut off.
      if (after[x] === x || random.below(5) < 2) grid.open(cell, SOUTH);
      else {
        link(before[x], after[x]);
        link(x, x);
      }
    }
  }
}
