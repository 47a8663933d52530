import type { Random } from './random.ts';

/** Hears how much of the work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Opens passages in a grid that starts with none. */
export type Carver = (grid: Grid, random: Random) => void;

/** A way is a heading as a number: quarter turns clockwise from north. */
const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

/** For each mask of sides, the ways in it. */
export const WAYS_IN: readonly (readonly number[])[] = Array.from({ length: 16 }, (_, mask) =>
  [NORTH, EAST, SOUTH, WEST].filter((way) => mask & (1 << way)),
);

/** Each mask's ways, repeated to fill twelve places. One to four ways all divide twelve, so the odds are even. */
const WAY_DICE = Uint8Array.from({ length: 16 * 12 }, (_, index) => {
  const ways = WAYS_IN[Math.floor(index / 12)];
  return ways[index % ways.length];
});

export function randomWayIn(mask: number, random: Random): number {
  return WAY_DICE[mask * 12 + random.below(12)];
}

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const PASSAGES_A_REPORT = 65_536;

/** Cells, numbered row by row, and the passages between them. It does not say what a wall is made of. */
export class Grid {
  /** V8 drops compiled code once the last object of its class is collected, which doubles the next maze's time. */
  static readonly specimen: Grid = new Grid(1, 1, () => {});
  readonly width: number;
  readonly height: number;
  readonly size: number;
  /** For each cell, the mask of sides with a passage. */
  readonly exits: Uint8Array;
  /** For each cell, the mask of sides that have a neighbour, which is all but those on the rim. */
  readonly sides: Uint8Array;
  /** Areas with nothing standing in them, not even a post where four cells meet. */
  readonly halls: Area[] = [];
  private readonly strides: Int32Array;
  private readonly onProgress: OnProgress | undefined;
  private opened = 0;

  constructor(width: number, height: number, onProgress?: OnProgress) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.exits = new Uint8Array(this.size);
    this.sides = new Uint8Array(this.size).fill(0b1111);
    this.strides = Int32Array.of(-width, 1, width, -1);
    this.onProgress = onProgress;
    for (let x = 0; x < width; x++) {
      this.sides[x] ^= 1 << NORTH;
      this.sides[this.size - 1 - x] ^= 1 << SOUTH;
    }
    for (let rowStart = 0; rowStart < this.size; rowStart += width) {
      this.sides[rowStart] ^= 1 << WEST;
      this.sides[rowStart + width - 1] ^= 1 << EAST;
    }
  }

  cellAt(x: number, y: number): number {
    return y * this.width + x;
  }

  beyond(cell: number, way: number): number {
    return cell + this.strides[way];
  }

  /** The mask of sides whose neighbour has no passage yet. */
  untouchedSides(cell: number): number {
    const { exits, width } = this;
    const sides = this.sides[cell];
    // Arithmetic in place of tests, whose outcome no processor can guess.
    const north = sides & (1 << NORTH) ? +!exits[cell - width] : 0;
    const east = sides & (1 << EAST) ? +!exits[cell + 1] : 0;
    const south = sides & (1 << SOUTH) ? +!exits[cell + width] : 0;
    const west = sides & (1 << WEST) ? +!exits[cell - 1] : 0;
    return (north << NORTH) | (east << EAST) | (south << SOUTH) | (west << WEST);
  }

  isDeadEnd(cell: number): boolean {
    return WAYS_IN[this.exits[cell]].length === 1;
  }

  deadEnds(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.size; cell++) if (this.isDeadEnd(cell)) cells.push(cell);
    return cells;
  }

  /** Whether going this way takes a new opening. */
  isBlocked(cell: number, way: number): boolean {
    return (this.exits[cell] & (1 << way)) === 0;
  }

  /** Gives the cell that the new passage leads to. */
  open(cell: number, way: number): number {
    const next = this.beyond(cell, way);
    this.exits[cell] |= 1 << way;
    this.exits[next] |= 1 << (way ^ 2);
    // A maze has about one passage a cell, so counting them gives every algorithm its progress.
    if (++this.opened % PASSAGES_A_REPORT === 0) this.onProgress?.(Math.min(this.opened / this.size, 1));
    return next;
  }

  /** Gives the cell that the passage led to. */
  close(cell: number, way: number): number {
    const next = this.beyond(cell, way);
    this.exits[cell] &= ~(1 << way);
    this.exits[next] &= ~(1 << (way ^ 2));
    return next;
  }

  openHall(hall: Area): void {
    this.halls.push(hall);
    this.openArea(hall);
  }

  /** Opens every passage between two cells of the area. */
  openArea({ x, y, width, height }: Area): void {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const cell = this.cellAt(x + column, y + row);
        if (column > 0) this.open(cell, WEST);
        if (row > 0) this.open(cell, NORTH);
      }
    }
  }
}
