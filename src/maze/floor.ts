import type { Door, Feature, Theme } from './features.ts';
import { COMPASS, DIRECTIONS, type Heading, turned } from './heading.ts';
import type { Cell } from './pose.ts';

export const WALL_KINDS = ['block', 'thin'] as const;

/** With block walls a whole cell is rock. A thin wall stands between two cells. */
export type WallKind = (typeof WALL_KINDS)[number];

export type Side = 'open' | 'wall' | Door;

/** The longest side of a floor, in cells. */
export const MAX_SIDE = 8192;

// A cell is one byte. Its low four bits say which sides are open, whatever the kind of wall.
const EXITS = 0b1111;
/** @internal */
export const SOLID = 0b1_0000;
const DARK = 0b10_0000;

/** One level of a dungeon. Outside the map is wall. */
export class Floor {
  readonly width: number;
  readonly height: number;
  readonly walls: WallKind;
  /** @internal */
  theme: Theme | undefined;
  private readonly cells: Uint8Array;
  /** Keyed by the number that `doorSlot` gives. */
  private readonly doorsBySlot = new Map<number, Door>();
  private readonly featuresByCell = new Map<number, Feature>();

  private constructor(width: number, height: number, walls: WallKind, cells: Uint8Array) {
    this.width = width;
    this.height = height;
    this.walls = walls;
    this.cells = cells;
  }

  /** @internal A floor with every wall standing: all rock, or a closed box round each cell. */
  static closed(width: number, height: number, walls: WallKind): Floor {
    return new Floor(
      width,
      height,
      walls,
      new Uint8Array(width * height).fill(walls === 'block' ? SOLID : 0),
    );
  }

  /** @internal A floor with no thin wall, and rock wherever `solids`, row by row, is not 0. */
  static fromSolids(
    width: number,
    height: number,
    solids: ArrayLike<number>,
    walls: WallKind = 'block',
  ): Floor {
    const cells = new Uint8Array(width * height);
    const [north, east, south, west] = DIRECTIONS.map(({ bit }) => bit);
    // Sums of 0 and 1 stand in for tests, since a maze defeats the processor's guesses at branches.
    for (let y = 0, index = 0; y < height; y++) {
      let westIsOpen = 0;
      for (let x = 0; x < width; x++, index++) {
        const isOpen = +!solids[index];
        const fromWest = isOpen & westIsOpen;
        const fromNorth = y > 0 ? isOpen & +!solids[index - width] : 0;
        cells[index] = (1 - isOpen) * SOLID + fromWest * west + fromNorth * north;
        if (x > 0) cells[index - 1] |= fromWest * east;
        if (y > 0) cells[index - width] |= fromNorth * south;
        westIsOpen = isOpen;
      }
    }
    return new Floor(width, height, walls, cells);
  }

  /** @internal Takes over `exits`, in which rock is `SOLID`. Neighbours must agree, and the rim be shut. */
  static fromExits(width: number, height: number, exits: Uint8Array, walls: WallKind = 'thin'): Floor {
    return new Floor(width, height, walls, exits);
  }

  isSolid(x: number, y: number): boolean {
    return !this.contains(x, y) || (this.cells[this.indexOf(x, y)] & SOLID) !== 0;
  }

  isDark(x: number, y: number): boolean {
    return this.contains(x, y) && (this.cells[this.indexOf(x, y)] & DARK) !== 0;
  }

  /** What is on this side of this cell? */
  sideAt(x: number, y: number, heading: Heading): Side {
    if (this.exitsAt(x, y) & COMPASS[heading].bit) return 'open';
    if (this.doorsBySlot.size === 0 || !this.joinsOpenCells(x, y, heading)) return 'wall';
    return this.doorsBySlot.get(this.doorSlot(x, y, heading)) ?? 'wall';
  }

  featureAt(x: number, y: number): Feature | undefined {
    return this.contains(x, y) ? this.featuresByCell.get(this.indexOf(x, y)) : undefined;
  }

  /** @internal */
  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @internal The mask of sides with nothing on them. A door is not an exit. */
  exitsAt(x: number, y: number): number {
    return this.contains(x, y) ? this.cells[this.indexOf(x, y)] & EXITS : 0;
  }

  /** @internal `exitsAt` by row-major index, for hot loops. */
  exitsOf(index: number): number {
    return this.cells[index] & EXITS;
  }

  /** @internal */
  cellOf(index: number): Cell {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  /** @internal Each door once, on the east or south side of its cell, in reading order. */
  doors(): (Cell & { side: Heading; door: Door })[] {
    return byKey(this.doorsBySlot).map(([slot, door]) => ({
      ...this.cellOf(slot >> 1),
      side: slot & 1 ? 'S' : 'E',
      door,
    }));
  }

  /** @internal In reading order. */
  features(): (Cell & { feature: Feature })[] {
    return byKey(this.featuresByCell).map(([index, feature]) => ({ ...this.cellOf(index), feature }));
  }

  /** @internal Rock swallows what was there. A cell dug out of a thin-walled floor keeps its four walls. */
  setSolid(x: number, y: number, solid: boolean): void {
    if (!this.contains(x, y) || this.isSolid(x, y) === solid) return;
    const index = this.indexOf(x, y);
    if (solid) {
      for (const { heading } of DIRECTIONS) this.putSide(x, y, heading, 'wall');
      this.featuresByCell.delete(index);
    }
    this.cells[index] = solid ? SOLID : 0;
    if (!solid && this.walls === 'block') {
      for (const { heading } of DIRECTIONS) this.putSide(x, y, heading, 'open');
    }
  }

  /** @internal Does nothing on the rim or beside rock. On a block floor, 'wall' only takes a door away. */
  setSide(x: number, y: number, heading: Heading, side: Side): void {
    this.putSide(x, y, heading, side === 'wall' && this.walls === 'block' ? 'open' : side);
  }

  /** @internal Does nothing in rock. */
  setFeature(x: number, y: number, feature: Feature | undefined): void {
    if (this.isSolid(x, y)) return;
    if (feature) this.featuresByCell.set(this.indexOf(x, y), feature);
    else this.featuresByCell.delete(this.indexOf(x, y));
  }

  /** @internal Does nothing in rock. */
  setDark(x: number, y: number, dark: boolean): void {
    if (!this.isSolid(x, y)) this.setBit(x, y, DARK, dark);
  }

  /** @internal */
  clone(): Floor {
    return Floor.revive(this, this.cells.slice());
  }

  /** @internal Gives a floor its methods back after a structured clone, as to or from a worker. */
  static revive(data: Floor, cells: Uint8Array = data.cells): Floor {
    const floor = new Floor(data.width, data.height, data.walls, cells);
    floor.theme = data.theme;
    for (const [slot, door] of data.doorsBySlot) floor.doorsBySlot.set(slot, door);
    for (const [index, feature] of data.featuresByCell) floor.featuresByCell.set(index, feature);
    return floor;
  }

  /** A point inside a cell stands for that cell. */
  private indexOf(x: number, y: number): number {
    return (y | 0) * this.width + (x | 0);
  }

  private putSide(x: number, y: number, heading: Heading, side: Side): void {
    if (!this.joinsOpenCells(x, y, heading)) return;
    const { dx, dy, bit } = COMPASS[heading];
    this.setBit(x, y, bit, side === 'open');
    this.setBit(x + dx, y + dy, COMPASS[turned(heading, 2)].bit, side === 'open');
    if (typeof side === 'object') this.doorsBySlot.set(this.doorSlot(x, y, heading), side);
    else if (this.doorsBySlot.size > 0) this.doorsBySlot.delete(this.doorSlot(x, y, heading));
  }

  private setBit(x: number, y: number, bit: number, on: boolean): void {
    if (on) this.cells[this.indexOf(x, y)] |= bit;
    else this.cells[this.indexOf(x, y)] &= ~bit;
  }

  private joinsOpenCells(x: number, y: number, heading: Heading): boolean {
    const { dx, dy } = COMPASS[heading];
    return !this.isSolid(x, y) && !this.isSolid(x + dx, y + dy);
  }

  /** Each cell owns two slots: its east side and its south side. */
  private doorSlot(x: number, y: number, heading: Heading): number {
    const { dx, dy } = COMPASS[heading];
    return this.indexOf(x + Math.min(dx, 0), y + Math.min(dy, 0)) * 2 + Math.abs(dy);
  }
}

function byKey<T>(map: ReadonlyMap<number, T>): [number, T][] {
  return [...map].sort(([a], [b]) => a - b);
}
