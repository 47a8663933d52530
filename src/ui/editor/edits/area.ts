import type { Cell, Place } from '../../../maze/pose.ts';
import type { Size } from '../../../render/map/window.ts';
import { clamp } from '../../../sight/space.ts';

/** A rectangle of cells, by its top left one. */
export interface Area extends Place, Size {}

/** The cell that a point, measured in cells, falls in. */
export function cellUnder({ x, y }: Cell): Cell {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function nearestCell({ width, height }: Size, { x, y }: Cell): Cell {
  return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
}

/** From one corner to the other, as far as the floor goes. */
export function areaBetween(floor: number, size: Size, from: Cell, to: Cell): Area {
  const [a, b] = [nearestCell(size, from), nearestCell(size, to)];
  return {
    floor,
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

export function wholeArea(floor: number, { width, height }: Size): Area {
  return { floor, x: 0, y: 0, width, height };
}

export function isIn(area: Area, { floor, x, y }: Place): boolean {
  return (
    floor === area.floor && x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height
  );
}

/** Cells that are made as they are asked for, since a fill may take millions. */
export interface Cells extends Iterable<Cell> {
  readonly length: number;
}

export function cellsBy(length: number, cellAt: (index: number) => Cell): Cells {
  return {
    length,
    *[Symbol.iterator]() {
      for (let index = 0; index < length; index++) yield cellAt(index);
    },
  };
}

export function cellsOf({ x, y, width, height }: Area): Cells {
  return cellsBy(width * height, (index) => ({ x: x + (index % width), y: y + Math.floor(index / width) }));
}

export function middleOf({ x, y }: Cell): Cell {
  return { x: x + 0.5, y: y + 0.5 };
}
