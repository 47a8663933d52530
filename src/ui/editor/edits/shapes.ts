// From the path of a pointer to cells and sides. A point is measured in cells, and may lie anywhere within one.
import type { Floor } from '../../../maze/floor.ts';
import { DIRECTIONS, type Heading } from '../../../maze/heading.ts';
import type { Cell } from '../../../maze/pose.ts';
import { type Area, type Cells, cellsBy, cellUnder } from './area.ts';

export interface Edge extends Cell {
  readonly heading: Heading;
}

/** A pointer that has gone less far than this has only clicked. */
const LEAST_DRAG = 0.6;

export function isDrag(points: readonly Cell[]): boolean {
  return points.some(({ x, y }) => Math.hypot(x - points[0].x, y - points[0].y) >= LEAST_DRAG);
}

/** The four headings, from the one nearest this direction to the farthest. */
export function headingsToward(dx: number, dy: number): Heading[] {
  return DIRECTIONS.toSorted((a, b) => (b.dx - a.dx) * dx + (b.dy - a.dy) * dy).map(({ heading }) => heading);
}

/** The sides of the point's cell, nearest first. */
export function edgesNear(point: Cell): Edge[] {
  const cell = cellUnder(point);
  return headingsToward(point.x - cell.x - 0.5, point.y - cell.y - 0.5).map((heading) => ({
    ...cell,
    heading,
  }));
}

/** Whether the point is nearer a side of its cell than the middle. */
export function isByEdge({ x, y }: Cell): boolean {
  return [x, y].some((value) => Math.abs(value - Math.floor(value) - 0.5) > 0.28);
}

/** Joins cells by steps north, south, east and west, so that a corridor has no gap and can be walked. */
export function joined(cells: readonly Cell[]): Cell[] {
  const path = [cells[0]];
  for (const to of cells) {
    let { x, y } = path[path.length - 1];
    const [across, down] = [Math.abs(to.x - x), Math.abs(to.y - y)];
    for (let doneAcross = 0, doneDown = 0; doneAcross < across || doneDown < down; ) {
      if ((2 * doneAcross + 1) * down < (2 * doneDown + 1) * across) {
        x += Math.sign(to.x - x);
        doneAcross++;
      } else {
        y += Math.sign(to.y - y);
        doneDown++;
      }
      path.push({ x, y });
    }
  }
  return path;
}

/** The sides that a path follows. It must come well towards a new corner to reach it, so a shaky hand leaves no spurs. */
export function edgesAlong(points: readonly Cell[]): Edge[] {
  let corner = { x: Math.round(points[0].x), y: Math.round(points[0].y) };
  const snap = (value: number, last: number): number =>
    Math.abs(value - last) > 0.7 ? Math.round(value) : last;
  const corners = joined(
    points.map(({ x, y }) => {
      corner = { x: snap(x, corner.x), y: snap(y, corner.y) };
      return corner;
    }),
  );
  return corners.slice(1).map((to, index) => ({
    x: Math.min(to.x, corners[index].x),
    y: Math.min(to.y, corners[index].y),
    heading: to.y === corners[index].y ? 'N' : 'W',
  }));
}

/** A straight run of sides, on the grid line nearest its start. */
export function edgesBetween(from: Cell, to: Cell): Edge[] {
  const run = (a: number, b: number): number[] => {
    const [first, last] = [Math.floor(Math.min(a, b) + 0.25), Math.floor(Math.max(a, b) - 0.25)];
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
  };
  return Math.abs(to.x - from.x) >= Math.abs(to.y - from.y)
    ? run(from.x, to.x).map((x) => ({ x, y: Math.round(from.y), heading: 'N' }))
    : run(from.y, to.y).map((y) => ({ x: Math.round(from.x), y, heading: 'W' }));
}

/** The sides round an area, each facing out. */
export function edgesAround({ x, y, width, height }: Area): Edge[] {
  const edges: Edge[] = [];
  for (let column = x; column < x + width; column++)
    edges.push({ x: column, y, heading: 'N' }, { x: column, y: y + height - 1, heading: 'S' });
  for (let row = y; row < y + height; row++)
    edges.push({ x, y: row, heading: 'W' }, { x: x + width - 1, y: row, heading: 'E' });
  return edges;
}

/** The rock that touches this rock, or the ground that no wall or door parts from this ground. */
export function floodFrom(floor: Floor, seed: Cell): Cells {
  if (!floor.contains(seed.x, seed.y)) return [];
  const isRock = floor.isSolid(seed.x, seed.y);
  const isFound = new Uint8Array(floor.width * floor.height);
  const found = new Uint32Array(isFound.length);
  let count = 0;
  const find = (index: number): void => {
    if (!isFound[index]) found[count++] = index;
    isFound[index] = 1;
  };
  find(seed.y * floor.width + seed.x);
  for (let next = 0; next < count; next++) {
    const { x, y } = floor.cellOf(found[next]);
    for (const { dx, dy, bit } of DIRECTIONS) {
      const isJoined = isRock
        ? floor.contains(x + dx, y + dy) && floor.isSolid(x + dx, y + dy)
        : floor.exitsAt(x, y) & bit;
      if (isJoined) find(found[next] + dy * floor.width + dx);
    }
  }
  return cellsBy(count, (index) => floor.cellOf(found[index]));
}
