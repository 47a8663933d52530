// Drops what borders on a grid without being part of it: size lines, rulers, underlines and short titles.
import type { Remark } from '../../maze/refusal.ts';
import { checkSides } from '../limits.ts';
import { remark } from '../messages.ts';
import type { Block } from './block.ts';
import { type Grid, gridOfRows, type Row } from './grid.ts';
import { commonest, type Line } from './lines.ts';
import { isUsualFloor, isUsualWall, markOf, type SymbolTable } from './symbols.ts';

const FEW_NUMBERS = /^\s*\d{1,4}(?:[\s,;x×*]{1,3}\d{1,4}){0,5}[\s,;]*$/i;
const RULER = /^\s*(?:0[\s,;]*)?1[\s,;]*2[\s,;]*3[\s,;]*4/;
const FRAME = /^\s*[+┌└╔╚]/;
const MAX_MARGIN = 8;

/** Splits lines into cells. It is asked again after the margins are gone, as they may hide the indentation. */
export type Splitter = (lines: readonly Line[]) => {
  rows: Row[];
  table: SymbolTable;
  remarks?: readonly Remark[];
};

export function gridOfBlock(block: Block, split: Splitter): Grid {
  const { lines } = block;
  // The margins are judged against a few rows, so that a large grid is split only once.
  const reach = Math.min(lines.length, 2 * MAX_MARGIN);
  const sample = lines.length > 2 * reach ? [...lines.slice(0, reach), ...lines.slice(-reach)] : lines;
  const isMargin = marginTest(sample, split);
  let [top, bottom] = [0, 0];
  const mayDrop = (count: number): boolean => count < MAX_MARGIN && top + bottom < lines.length - 1;
  while (mayDrop(top) && isMargin(top, 'top')) top++;
  while (mayDrop(bottom) && isMargin(sample.length - 1 - bottom, 'bottom')) bottom++;

  checkSides(lines.length - top - bottom);
  const { rows, table, remarks = [] } = split(lines.slice(top, lines.length - bottom));
  const grid = gridOfRows(withBlankRows(rows, block.comments), table);
  return {
    ...grid,
    remarks: [...block.remarks, ...remarks, ...sizeRemarks(lines.slice(0, top), grid), ...grid.remarks],
  };
}

function marginTest(
  lines: readonly Line[],
  split: Splitter,
): (index: number, edge: 'top' | 'bottom') => boolean {
  const { rows, table } = split(lines);
  const filled = rows.map(({ cells }) => [...cells].filter((code) => code !== 0));
  const rowsWith = new Map<number, number>();
  for (const codes of filled)
    for (const code of new Set(codes)) rowsWith.set(code, (rowsWith.get(code) ?? 0) + 1);
  const width = rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[rows.length >> 1];
  const side = commonest(filled.map((codes) => codes[0]));
  const isWalled = isUsualWall(table.symbols[side.value] ?? '') && hasOuterWall(rows, side.value, width);
  const isUsual = (code: number): boolean => {
    const symbol = table.symbols[code];
    return markOf(symbol) !== undefined || isUsualWall(symbol) || isUsualFloor(symbol);
  };
  const isKnown = (code: number): boolean =>
    (rowsWith.get(code) ?? 0) > (rows.length > 4 ? 2 : 1) || (isUsual(code) && !isWalled);
  return (index, edge) => {
    const { text } = lines[index];
    const codes = filled[index];
    const { length } = rows[index].cells;
    const kinds = new Set(codes).size;
    if (RULER.test(text) || (kinds >= 5 && kinds === codes.length)) return true;
    const isBesideWall = isSolid(filled[index + (edge === 'top' ? 1 : -1)], side.value, width);
    if (FEW_NUMBERS.test(text) && length !== width) {
      const isRowCutShort =
        index === lines.length - 1 &&
        !isBesideWall &&
        codes.every((code) => (rowsWith.get(code) ?? 0) > 2) &&
        kinds === 1;
      if (!isRowCutShort && (length <= 4 || (/[^01]/.test(text.trim()) && rows[index].cells.includes(0))))
        return true;
    }
    const hasWall = codes.includes(side.value);
    const hasMark = codes.some((code) => markOf(table.symbols[code]));
    const isRow = length === width ? hasWall || hasMark : hasMark && !isBesideWall;
    if (isRow && codes.every(isUsual)) return false;
    if (FRAME.test(text)) return false;
    const isOutside = isWalled && !hasWall && !codes.some((code) => table.symbols[code] === '|');
    if (isOutside && (length !== width || !codes.every(isKnown) || isBesideWall)) return true;
    return codes.filter(isKnown).length * 2 <= codes.length;
  };
}

/** Whether the wall runs down the west side, and along a top and a bottom. */
function hasOuterWall(rows: readonly Row[], wall: number, width: number): boolean {
  const west = commonest(rows.map(({ cells }) => cells.indexOf(wall)).filter((x) => x >= 0));
  const along = rows.filter(
    ({ cells }) => cells.filter((code) => code === wall).length >= Math.max(3, (width - west.value) * 0.7),
  );
  return west.count >= 3 && west.count >= rows.length * 0.5 && along.length >= 2;
}

function isSolid(codes: readonly number[] | undefined, wall: number, width: number): boolean {
  return (codes?.filter((code) => code === wall).length ?? 0) >= width - 1;
}

/** A blank line is a row of floor where floor is blank and no wall runs down the side. Elsewhere it is a slip. */
function withBlankRows(rows: readonly Row[], comments: ReadonlySet<number>): readonly Row[] {
  const open = rows.filter(({ cells }) => cells[0] === 0).length;
  const span = rows[rows.length - 1].line - rows[0].line + 1;
  if (open <= 2 || span >= 2 * rows.length - 1) return rows;
  return rows.flatMap((row, y) => {
    const between = Array.from(
      { length: y > 0 ? row.line - rows[y - 1].line - 1 : 0 },
      (_, index) => rows[y - 1].line + 1 + index,
    );
    const blanks = between.filter((line) => !comments.has(line));
    return [...blanks.map((line) => ({ ...row, line, cells: new Uint16Array(row.cells.length) })), row];
  });
}

/** A size line that does not match may mean that rows are missing. */
function sizeRemarks(above: readonly Line[], { width, height }: Grid): Remark[] {
  const lines = above.filter(({ text }) => FEW_NUMBERS.test(text) && !RULER.test(text));
  const numbers = lines.flatMap(({ text }) => text.match(/\d+/g) ?? []).map(Number);
  const fits = (side: number): boolean => numbers.includes(side) || numbers.includes((side - 1) / 2);
  return numbers.length < 2 || (fits(width) && fits(height))
    ? []
    : [remark('sizeLineDiffers', lines[0].number, width, height)];
}
