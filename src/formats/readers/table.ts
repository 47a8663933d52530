// Fields split by commas, semicolons, tabs, bars or spaces.
import Papa from 'papaparse';
import { checkSides } from '../limits.ts';
import type { ReadOptions, Sketch } from '../sketch.ts';
import type { Block } from '../text/block.ts';
import { type Row, rowOf } from '../text/grid.ts';
import { commonest, type Line } from '../text/lines.ts';
import { gridOfBlock } from '../text/margins.ts';
import { sketchGrid } from '../text/sketch-grid.ts';
import { BLANK, isNumber, markOf, SymbolTable, symbolOf } from '../text/symbols.ts';

/** A comma comes after the semicolon, since it may be a decimal comma. */
const FORMATS = { '\t': 'tsv', ';': 'csv', ',': 'csv', '|': 'text', ' ': 'text' };
type Separator = keyof typeof FORMATS;

const SAMPLED_LINES = 24;
const SAMPLED_LENGTH = 2000;
/** The line under the first row of a Markdown table. */
const RULE = /^\s*\|(?: ?:?-{2,}:? ?\|){2}[ |:-]*$/;

export function readTable(block: Block, options: ReadOptions): Sketch | undefined {
  const lines = block.lines.filter(({ text }) => !RULE.test(text));
  const separator = (Object.keys(FORMATS) as Separator[]).find((sign) => separates(sign, lines));
  if (!separator) return undefined;

  const grid = gridOfBlock({ ...block, lines }, (kept) => {
    const table = new SymbolTable();
    const rows = kept.map(({ text, number }) => rowOf(fieldsOf(text, separator), table, number));
    return { rows: withoutEmptyColumns(rows), table };
  });
  return sketchGrid(FORMATS[separator], grid, options);
}

function fieldsOf(text: string, separator: Separator): string[] {
  if (separator === ' ') return text.trim().split(/\s+/);
  const row = separator === ',' ? text.replace(/;$/, '') : text;
  return Papa.parse<string[]>(row, { delimiter: separator, newline: '\n' }).data[0] ?? [];
}

function separates(separator: Separator, all: readonly Line[]): boolean {
  const step = Math.ceil(all.length / SAMPLED_LINES);
  const lines = all
    .filter((_, y) => y % step === 0 || y === all.length - 1)
    .map(({ text }) => text.slice(0, SAMPLED_LENGTH));
  const rows = lines
    .map((text) => fieldsOf(text, separator))
    .filter((fields) => fields.filter((field) => field.trim()).length > (fields.length > 3 ? 0 : 1));
  if (rows.length === 0 || rows.length < lines.length * 0.5) return false;
  // A solid wall with no separator in it shows that the sign is a floor, not a separator.
  const [side] = lines[lines.length >> 1].trim();
  if (side !== separator && lines.some((text) => text.trim().startsWith(side.repeat(4)))) return false;
  const fields = rows
    .flat()
    .map(symbolOf)
    .filter((symbol) => symbol !== BLANK);
  const isCell = (field: string): boolean =>
    field.length <= 2 || isNumber(field) || /^(?!(.)\1)\p{L}+$/u.test(field);
  if (fields.filter(isCell).length < fields.length * 0.9) return false;
  if (separator !== ' ') return true;
  // With nothing drawn but one wall and the marks, the spaces are the floor.
  const signs = rows
    .flatMap((row) => [...new Set(row.join('').toUpperCase())])
    .filter((sign) => !markOf(sign));
  const wall = commonest(signs).value;
  if (commonest(signs.filter((sign) => sign !== wall)).count < Math.min(2, rows.length)) return false;
  // Single characters in level columns are left to the reader of characters, which sees blank cells too.
  const isLevel = commonest(rows.map(({ length }) => length)).count >= rows.length * 0.6;
  const width = commonest(rows.map(({ length }) => length)).value;
  const full = rows.filter(({ length }) => length === width);
  const isUneven = commonest(lines.map(({ length }) => length)).count < full.length;
  return (
    isLevel &&
    (isUneven ||
      full.some((row) =>
        row.some((field) => field.length > 1 && /\w|["']/.test(field) && !/^(.)\1+$/.test(field)),
      ))
  );
}

/** Columns at either side that are empty in every row are a margin, not floor. */
function withoutEmptyColumns(rows: readonly Row[]): Row[] {
  let [first, last] = [Infinity, 0];
  for (const { cells } of rows) {
    const start = cells.findIndex((code) => code !== 0);
    if (start >= 0) first = Math.min(first, start);
    last = Math.max(
      last,
      cells.findLastIndex((code) => code !== 0),
    );
  }
  checkSides(last - first + 1);
  return rows.map((row) => ({ ...row, cells: row.cells.subarray(first, last + 1), column: first + 1 }));
}
