// The one generator that must know the kind of wall, since chance falls on cells with blocks and on sides without.
import { Floor } from '../../maze/floor.ts';
import { EAST, Grid, type OnProgress, SOUTH, WAYS_IN } from '../grid.ts';
import type { Layout, Recipe } from '../layout.ts';
import { openDeadEnds } from '../loops.ts';
import { placeEnds } from '../placement.ts';
import type { Random } from '../random.ts';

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
  /** Each is a cell times four, plus its step onward. */
  let round = [to * 4];
  while (onward[from] === UNREACHED) {
    const nextRound: number[] = [];
    for (let entry = round.pop(); entry !== undefined; entry = round.pop()) {
      const cell = entry >> 2;
      if (onward[cell] !== UNREACHED) continue;
      onward[cell] = entry & 3;
      for (const way of WAYS_IN[grid.sides[cell]]) {
        const other = grid.beyond(cell, way);
        if (onward[other] !== UNREACHED) continue;
        (grid.isBlocked(other, way ^ 2) ? nextRound : round).push(other * 4 + (way ^ 2));
      }
    }
    // Without the shuffle, ties would send the way along the rim.
    round = random.shuffle(nextRound);
  }
  for (let cell = from; cell !== to; cell = grid.beyond(cell, onward[cell])) {
    if (grid.isBlocked(cell, onward[cell])) grid.open(cell, onward[cell]);
  }
}
