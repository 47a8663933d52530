import type { Feature } from '../../maze/features.ts';
import { Floor, type Side } from '../../maze/floor.ts';
import { DIRECTIONS, HEADINGS } from '../../maze/heading.ts';
import type { Random } from '../random.ts';

/** North, east, south and west, as indices of DIRECTIONS. The opposite of a way is `way ^ 2`. */
export const WAYS: readonly number[] = [0, 1, 2, 3];

export interface Flood {
  /** Steps from the origin, or -1 where there is no way. */
  readonly steps: Int16Array;
  /** The cell from which each was reached. */
  readonly parents: Int16Array;
  /** The cells reached, nearest first. */
  readonly order: readonly number[];
}

/** A square floor under construction. Cells are row-major indices. */
export class Plot {
  readonly floor: Floor;
  readonly size: number;
  readonly random: Random;
  /** The number of each cell's room, from 1; 0 in a corridor. */
  readonly rooms: Uint8Array;
  /** How many locks lie between the entry and each cell. */
  readonly zones: Uint8Array;
  /** The mask of sides that can be walked both ways, given the keys and no secrets. */
  readonly links: Uint8Array;
  /** Cells that hold something, or must stay empty. */
  readonly claimed = new Set<number>();
  /** Pits and chutes, which no route may depend on. */
  readonly holes = new Set<number>();
  entry = 0;
  exit = 0;
  /** Where a chute from the floor above comes down. */
  landing = 0;

  constructor(size: number, random: Random) {
    this.floor = Floor.closed(size, size, 'thin');
    this.size = size;
    this.random = random;
    this.rooms = new Uint8Array(size * size);
    this.zones = new Uint8Array(size * size);
    this.links = new Uint8Array(size * size);
  }

  /** The cell one step away, or -1 off the edge. */
  beside(cell: number, way: number): number {
    const x = (cell % this.size) + DIRECTIONS[way].dx;
    const y = Math.floor(cell / this.size) + DIRECTIONS[way].dy;
    return this.floor.contains(x, y) ? y * this.size + x : -1;
  }

  isRock(cell: number): boolean {
    return this.floor.isSolid(cell % this.size, Math.floor(cell / this.size));
  }

  isDark(cell: number): boolean {
    return this.floor.isDark(cell % this.size, Math.floor(cell / this.size));
  }

  sideOf(cell: number, way: number): Side {
    return this.floor.sideAt(cell % this.size, Math.floor(cell / this.size), HEADINGS[way]);
  }

  hasDoor(cell: number): boolean {
    return WAYS.some((way) => typeof this.sideOf(cell, way) === 'object');
  }

  waysOut(cell: number): number[] {
    return WAYS.filter((way) => this.links[cell] & (1 << way));
  }

  neighbours(cell: number): number[] {
    return this.waysOut(cell).map((way) => this.beside(cell, way));
  }

  isDeadEnd(cell: number): boolean {
    const links = this.links[cell];
    return links !== 0 && (links & (links - 1)) === 0;
  }

  setSide(cell: number, way: number, side: Side): void {
    this.floor.setSide(cell % this.size, Math.floor(cell / this.size), HEADINGS[way], side);
    const other = this.beside(cell, way);
    this.links[cell] &= ~(1 << way);
    this.links[other] &= ~(1 << (way ^ 2));
    if (side === 'wall' || (side !== 'open' && (side.kind === 'secret' || side.kind === 'one-way'))) return;
    this.links[cell] |= 1 << way;
    this.links[other] |= 1 << (way ^ 2);
  }

  setRock(cell: number, isRock: boolean): void {
    for (const way of this.waysOut(cell)) this.setSide(cell, way, 'wall');
    this.floor.setSolid(cell % this.size, Math.floor(cell / this.size), isRock);
  }

  put(cell: number, feature: Feature): void {
    this.floor.setFeature(cell % this.size, Math.floor(cell / this.size), feature);
    this.claimed.add(cell);
  }

  /** The unclaimed cells that can be walked to and pass the test, in reading order. */
  free(test: (cell: number) => boolean): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.links.length; cell++) {
      if (this.links[cell] !== 0 && !this.claimed.has(cell) && test(cell)) cells.push(cell);
    }
    return cells;
  }

  /** One of the free cells that pass the first test that any passes. */
  pick(...tests: ((cell: number) => boolean)[]): number | undefined {
    for (const test of tests) {
      const cells = this.free(test);
      if (cells.length > 0) return this.random.pick(cells);
    }
    return undefined;
  }

  /** Follows the links for up to `reach` steps, and goes round the holes. */
  flood(origin: number, reach = this.links.length): Flood {
    const steps = new Int16Array(this.links.length).fill(-1);
    const parents = new Int16Array(this.links.length).fill(-1);
    const strides = [-this.size, 1, this.size, -1];
    const order = [origin];
    steps[origin] = 0;
    for (const cell of order) {
      if (steps[cell] === reach) break;
      for (let way = 0; way < 4; way++) {
        const next = cell + strides[way];
        if (!(this.links[cell] & (1 << way)) || steps[next] >= 0 || this.holes.has(next)) continue;
        steps[next] = steps[cell] + 1;
        parents[next] = cell;
        order.push(next);
      }
    }
    return { steps, parents, order };
  }

  /** A shortest walk from the entry, both ends included. */
  pathTo(end: number): number[] {
    const { parents } = this.flood(this.entry);
    const path: number[] = [];
    for (let cell = end; cell >= 0; cell = parents[cell]) path.push(cell);
    return path.reverse();
  }
}

/** The first of the cells with the highest score. */
export function best(cells: readonly number[], score: (cell: number) => number): number | undefined {
  return cells.length > 0 ? cells.reduce((top, cell) => (score(cell) > score(top) ? cell : top)) : undefined;
}
