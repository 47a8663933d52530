import type { Floor } from '../maze/floor.ts';
import type { Cell } from '../maze/pose.ts';
import { cellsInReach, farthestFrom } from '../solve/distances.ts';
import type { Random } from './random.ts';

export interface Ends {
  readonly start: Cell;
  readonly goal: Cell;
}

/** `cells` are the indices of two or more joined cells, in order of distance from the first. */
type Placer = (floor: Floor, cells: Int32Array, random: Random) => Ends;

const PLACERS = {
  /** In a perfect maze, no two cells are farther apart. */
  far(floor, cells) {
    const start = floor.cellOf(cells[cells.length - 1]);
    return { start, goal: farthestFrom(floor, start) };
  },
  random(floor, cells, random) {
    const first = random.below(cells.length);
    const second = (first + random.between(1, cells.length - 1)) % cells.length;
    return { start: floor.cellOf(cells[first]), goal: floor.cellOf(cells[second]) };
  },
  /** Bottom left and top right, or the nearest open cells. */
  corners(floor, cells) {
    const toTopRight = (cell: number): number => (cell % floor.width) - Math.floor(cell / floor.width);
    let [start, goal] = [cells[0], cells[0]];
    for (const cell of cells) {
      if (toTopRight(cell) < toTopRight(start)) start = cell;
      if (toTopRight(cell) > toTopRight(goal)) goal = cell;
    }
    return { start: floor.cellOf(start), goal: floor.cellOf(goal) };
  },
} satisfies Record<string, Placer>;

export type Placement = keyof typeof PLACERS;

export const PLACEMENTS = Object.keys(PLACERS) as readonly Placement[];

/** Chooses two different cells among those joined to `origin`. */
export function placeEnds(floor: Floor, origin: Cell, placement: Placement, random: Random): Ends {
  return PLACERS[placement](floor, cellsInReach(floor, origin), random);
}
