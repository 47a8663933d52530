// Facts about a floor, found the slow and obvious way, through its public methods alone.
import { DIRECTIONS } from '../../src/maze/heading.ts';

export function allCells({ width, height }) {
  return Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  }));
}

export function openCells(floor) {
  return allCells(floor).filter(({ x, y }) => !floor.isSolid(x, y));
}

function waysOut(floor, { x, y }) {
  return DIRECTIONS.filter(({ heading }) => floor.sideAt(x, y, heading) === 'open');
}

export function countPassages(floor): number {
  return openCells(floor).reduce((sum, cell) => sum + waysOut(floor, cell).length, 0) / 2;
}

export function countDeadEnds(floor): number {
  return openCells(floor).filter((cell) => waysOut(floor, cell).length === 1).length;
}

/** The steps to each cell in reach, keyed by "x,y". */
export function stepsFrom(floor, origin): Map<string, number> {
  const steps = new Map([[`${origin.x},${origin.y}`, 0]]);
  const queue = [{ x: origin.x, y: origin.y, count: 0 }];
  for (const cell of queue) {
    for (const { dx, dy } of waysOut(floor, cell)) {
      const next = { x: cell.x + dx, y: cell.y + dy, count: cell.count + 1 };
      if (steps.has(`${next.x},${next.y}`)) continue;
      steps.set(`${next.x},${next.y}`, next.count);
      queue.push(next);
    }
  }
  return steps;
}

/** One character a cell: rock, or the mask of its open sides. */
export function wallsAsText(floor): string {
  const maskOf = (cell) => waysOut(floor, cell).reduce((mask, { bit }) => mask | bit, 0);
  return allCells(floor)
    .map((cell) => (floor.isSolid(cell.x, cell.y) ? '#' : maskOf(cell).toString(16)))
    .join('');
}
