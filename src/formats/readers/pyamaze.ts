// The CSV that pyamaze saves: "(row, column)",E,W,N,S, counted from 1, where 1 is open.
import { COMPASS, type Heading } from '../../maze/heading.ts';
import { refusal } from '../messages.ts';
import type { Sketch } from '../sketch.ts';
import { type ListedCell, sketchCellList } from '../text/cell-list.ts';
import { linesOf } from '../text/lines.ts';

const PLACE = /\(\s*([1-9]\d{0,8})\s*,\s*([1-9]\d{0,8})\s*\)/;
const FLAG = /[\s"',;|]{1,16}([01])(?:[.,]0+(?=[\s";]|$)|\.0+)?/.source;
const CELL = new RegExp(`${PLACE.source}${FLAG.repeat(4)}[\\s"',;|]*$`);
const PLAIN_CELL = new RegExp(`${PLACE.source}${/[\s"',;|]{1,16}([01])/.source.repeat(4)}[\\s"',;|]*$`);
const HEADER = /cell\W+([NESW])\W+([NESW])\W+([NESW])\W+([NESW])\b/i;
const SNIFFED_LENGTH = 2048;

export function readPyamaze(text: string): Sketch | undefined {
  const head = text.slice(0, SNIFFED_LENGTH);
  if (![...linesOf(head)].some((line) => CELL.test(line.text))) return undefined;
  const named = HEADER.exec(head)?.slice(1).join('').toUpperCase();
  const order = [...(new Set(named).size === 4 && named ? named : 'EWNS')] as Heading[];
  const sketch = sketchCellList('pyamaze', () => cellsOf(text, order), 'down');
  const { width, height } = sketch.floor;
  return { ...sketch, custom: { start: { x: width - 1, y: height - 1 }, goals: [{ x: 0, y: 0 }] } };
}

function* cellsOf(text: string, order: readonly Heading[]): Generator<ListedCell> {
  for (const { text: whole, number } of linesOf(text)) {
    const line = whole.slice(0, 200);
    const fields = PLAIN_CELL.exec(line) ?? CELL.exec(line);
    if (!fields) {
      if (/^\W*\(\s*\d/.test(line)) throw refusal('cellLineBad', number, `"(row, column)",${order.join()}`);
      continue;
    }
    const exits = order.reduce(
      (mask, side, way) => (fields[3 + way] === '1' ? mask | COMPASS[side].bit : mask),
      0,
    );
    yield { x: Number(fields[2]) - 1, y: Number(fields[1]) - 1, exits, line: number };
  }
}
