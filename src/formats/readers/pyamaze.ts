// The CSV that pyamaze saves: "(row, column)",E,W,N,S, counted from 1, where 1 is open.
import { COMPASS, type Heading } from '../../maze/heading.ts';
import { refusal } from '../messages.ts';
import type { Sketch } from '../sketch.ts';
import { type ListedCell, sketchCellList } from '../text/cell-list.ts';
import { linesOf } from '../text/lines.ts';
import { symbolOf } from '../text/symbols.ts';

const PLACE = /\(\s*([1-9]\d{0,8})\s*,\s*([1-9]\d{0,8})\s*\)/;
const SNIFFED_LENGTH = 2048;
const MAX_LINE_LENGTH = 200;

/** The sides in the order of their columns, with undefined for a column of something else. */
type Columns = readonly (Heading | undefined)[];

export function readPyamaze(text: string): Sketch | undefined {
  const head = [...linesOf(text.slice(0, SNIFFED_LENGTH))].map((line) => line.text);
  const header = head.map(columnsOf).find((columns) => new Set(columns.filter(Boolean)).size === 4);
  const isListed = (line: string): boolean =>
    PLACE.test(line) && (header !== undefined || /^[01]{4}$/.test(fieldsOf(line).join('')));
  if (head.filter(isListed).length < (header ? 1 : 2)) return undefined;
  const sketch = sketchCellList('pyamaze', () => cellsOf(text, header ?? ['E', 'W', 'N', 'S']), 'down');
  const { width, height } = sketch.floor;
  return { ...sketch, custom: { start: { x: width - 1, y: height - 1 }, goals: [{ x: 0, y: 0 }] } };
}

function columnsOf(line: string): Columns {
  if (!/\bcell\b/i.test(line)) return [];
  // A column with no name is the index that pandas adds.
  const index = /^"*,.*[^,]$/.test(line) && !line.startsWith(',,') ? [undefined] : [];
  const names = fieldsOf(line.replace(/\bcell\b/i, ''));
  return [...index, ...names.map((name) => (Object.hasOwn(COMPASS, name) ? (name as Heading) : undefined))];
}

/** All but the cell's place, with numbers such as 1.0 and 1E+00 cut down to 1. */
function fieldsOf(line: string): string[] {
  const field = line.includes(';') ? /[^\s"';|]+/g : /[^\s"',|]+/g;
  return (line.slice(0, MAX_LINE_LENGTH).replace(PLACE, '').match(field) ?? []).map(symbolOf);
}

function* cellsOf(text: string, columns: Columns): Generator<ListedCell> {
  for (const { text: line, number } of linesOf(text)) {
    if (!/^[\W\d]{0,40}\(\s{0,9}\d/.test(line)) continue;
    const place = PLACE.exec(line.slice(0, MAX_LINE_LENGTH));
    const fields = fieldsOf(line);
    if (!place || columns.some((side, column) => side && fields[column] !== '0' && fields[column] !== '1')) {
      throw refusal('cellLineBad', number, `"(row, column)",${columns.filter(Boolean).join()}`);
    }
    const exits = columns.reduce(
      (mask, side, column) => (side && fields[column] === '1' ? mask | COMPASS[side].bit : mask),
      0,
    );
    yield { x: Number(place[2]) - 1, y: Number(place[1]) - 1, exits, line: number };
  }
}
