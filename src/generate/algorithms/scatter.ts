// The one generator that must know the kind of wall, since chance falls on cells with blocks and on sides without.
import { Floor } from '../../maze/floor.ts';
import { EAST, Grid, type OnProgress, SOUTH } from '../grid.ts';
import type { Layout, Recipe } from '../layout.ts';
import { openDeadEnds } from '../loops.ts';
import { placeEnds } from '../placement.ts';
import type { Random } from '../random.ts';

/** Cells are shuffled this many at a time, which keeps the search's reads close together. */
const SHUFFLED_RUN = 256;

/** Leaves every wall to chance, then makes the fewest openings that join bottom left to top right. */
export function scatter(recipe: Recipe, random: Random, onProgress?: OnProgress): Layout {
  const { width, height, walls, density } = recipe;
  const grid =
    walls === 'block' ? new Rockfield(width, height, onProgress) : new Grid(width, height, onProgress);
  const bottomLeft = grid.cellAt(0, height - 1);
  if (grid instanceof Rockfield) {
    for (let cell = 0; cell < grid.size; cell++) if (random.chance(density)) grid.dig(cell);
    grid.dig(bottomLeft);
  } else {
    for (let cell = 0; cell < grid.size; cell++) {
      for (let way = EAST; way <= SOUTH; way++) {
        if (grid.sides[cell] & (1 << way) && random.chance(density)) grid.open(cell, way);
      }
    }
  }
  breakThrough(grid, bottomLeft, grid.cellAt(width - 1, 0), random);
  openDeadEnds(grid, recipe.loops, random);
  const floor =
    grid instanceof Rockfield
      ? Floor.fromSolids(width, height, grid.solids)
      : Floor.fromExits(width, height, grid.exits);
  return { floor, ...placeEnds(floor, floor.cellOf(bottomLeft), recipe.placement, random) };
}

/** A grid whose walls are whole cells. There is a passage between any two neighbours that are dug out. */
class Rockfield extends Grid {
  readonly solids = new Uint8Array(this.size).fill(1);

  dig(cell: number): void {
    this.solids[cell] = 0;
    for (let way = 0; way < 4; way++) {
      if (this.sides[cell] & (1 << way) && !this.isBlocked(cell, way)) super.open(cell, way);
    }
  }

  override isBlocked(cell: number, way: number): boolean {
    return this.solids[this.beyond(cell, way)] === 1;
  }

  override open(cell: number, way: number): number {
    const next = this.beyond(cell, way);
    this.dig(next);
    return next;
  }
}

/** A 0-1 breadth-first search from `to`: each round floods all that one more opening brings in reach. */
function breakThrough(grid: Grid, from: number, to: number, random: Random): void {
  const UNREACHED = 4;
  /** For each cell, the next step on a cheapest way to `to`. */
  const onward = new Uint8Array(grid.size).fill(UNREACHED);
  const queue = new Int32Array(grid.size);
  let count = 0;
  const reachFrom = (cell: number, mayOpen: boolean): void => {
    for (let way = 0; way < 4; way++) {
      const other = grid.beyond(cell, way);
      if (!(grid.sides[cell] & (1 << way)) || onward[other] !== UNREACHED) continue;
      if (!mayOpen && grid.isBlocked(other, way ^ 2)) continue;
      onward[other] = way ^ 2;
      queue[count++] = other;
    }
  };
  queue[count++] = to;
  onward[to] = 0;
  for (let first = 0; onward[from] === UNREACHED; ) {
    for (let head = first; head < count; head++) reachFrom(queue[head], false);
    const end = count;
    // Without some shuffling, ties would send the way along the rim.
    for (let head = first; head < end; head += SHUFFLED_RUN) {
      const run = queue.subarray(head, Math.min(head + SHUFFLED_RUN, end));
      for (const cell of random.shuffle(run)) reachFrom(cell, true);
    }
    first = end;
  }
  for (let cell = from; cell !== to; cell = grid.beyond(cell, onward[cell])) {
    if (grid.isBlocked(cell, onward[cell])) grid.open(cell, onward[cell]);
  }
}
