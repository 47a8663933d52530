import type { Heading } from '../maze/heading.ts';
import type { Cell } from '../maze/pose.ts';

export interface RimSide extends Cell {
  readonly side: Heading;
}

/** The outer sides of a grid's cells, clockwise from the north-west. A corner cell comes twice. */
export function rimOf(width: number, height: number): RimSide[] {
  const along = (length: number, at: (index: number) => RimSide): RimSide[] =>
    Array.from({ length }, (_, index) => at(index));
  return [
    ...along(width, (x) => ({ x, y: 0, side: 'N' })),
    ...along(height, (y) => ({ x: width - 1, y, side: 'E' })),
    ...along(width, (x) => ({ x: width - 1 - x, y: height - 1, side: 'S' })),
    ...along(height, (y) => ({ x: 0, y: height - 1 - y, side: 'W' })),
  ];
}

/** One cell for each opening in the rim, however wide, in reading order. A rim half open has none. */
export function gapsIn(width: number, height: number, isOpen: (side: RimSide) => boolean): Cell[] {
  const rim = rimOf(width, height);
  const open = rim.map(isOpen);
  if (open.filter(Boolean).length * 2 >= rim.length) return [];
  const shut = open.indexOf(false);
  const gaps: Cell[] = [];
  let run: Cell[] = [];
  for (let step = 1; step <= rim.length; step++) {
    const index = (shut + step) % rim.length;
    if (open[index]) run.push({ x: rim[index].x, y: rim[index].y });
    else if (run.length > 0) {
      gaps.push(run.sort(inReadingOrder)[(run.length - 1) >> 1]);
      run = [];
    }
  }
  return gaps.sort(inReadingOrder);
}

function inReadingOrder(a: Cell, b: Cell): number {
  return a.y - b.y || a.x - b.x;
}
