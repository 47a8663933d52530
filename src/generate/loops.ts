import { type Grid, WAYS_IN } from './grid.ts';
import type { Random } from './random.ts';

/** Opens walls until the given share of the grid's dead ends is gone. */
export function openDeadEnds(grid: Grid, share: number, random: Random): void {
  if (share === 0) return;
  const pending = random.shuffle(grid.deadEnds());
  let due = Math.round(share * pending.length);
  for (let cell = pending.pop(); cell !== undefined && due > 0; cell = pending.pop()) {
    if (!grid.isDeadEnd(cell)) continue;
    const from = cell;
    // Breaking into another dead end does away with two, which is too many when one is due.
    const ways = WAYS_IN[grid.sides[from] & ~grid.exits[from]].filter(
      (way) => due > 1 || !grid.isDeadEnd(grid.beyond(from, way)),
    );
    if (ways.length === 0) continue;
    const way = random.pick(ways);
    const before = deadEndsAround(grid, grid.beyond(from, way));
    const after = deadEndsAround(grid, grid.open(from, way));
    due -= before.length - after.length;
    // Breaking into a sealed cell only moves the dead end, so that one is dealt with next.
    pending.push(...after.filter((other) => !before.includes(other)));
  }
}

function deadEndsAround(grid: Grid, cell: number): number[] {
  const neighbours = WAYS_IN[grid.sides[cell]].map((way) => grid.beyond(cell, way));
  return [cell, ...neighbours].filter((other) => grid.isDeadEnd(other));
}
