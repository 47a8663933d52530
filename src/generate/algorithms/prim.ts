import { type Grid, randomWayIn, WAYS_IN } from '../grid.ts';
import type { Random } from '../random.ts';

/** Grows outward by joining a random cell of its fringe each time. Bushy, with many short dead ends. */
export function prim(grid: Grid, random: Random): void {
  /** For each cell outside the maze, the mask of its sides that touch the maze. */
  const touching = new Uint8Array(grid.size);
  const fringe = new Int32Array(grid.size);
  let count = 0;
  let cell = random.below(grid.size);
  for (;;) {
    for (const way of WAYS_IN[grid.untouchedSides(cell)]) {
      const next = grid.beyond(cell, way);
      if (touching[next] === 0) fringe[count++] = next;
      touching[next] |= 1 << (way ^ 2);
    }
    if (count === 0) return;
    const chosen = random.below(count);
    cell = fringe[chosen];
    fringe[chosen] = fringe[--count];
    grid.open(cell, randomWayIn(touching[cell], random));
  }
}
