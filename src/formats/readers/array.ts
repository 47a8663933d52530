// An array literal of a common language, JSON among them: nested lists, a list of strings, or one long string.
import { Refusal } from '../../maze/refusal.ts';
import { refusal, remark } from '../messages.ts';
import type { ReadOptions, Sketch } from '../sketch.ts';
import { findBlock, sizeOf } from '../text/block.ts';
import { gridOfRows } from '../text/grid.ts';
import { type Line, linesOf } from '../text/lines.ts';
import { findLiterals, type Literal } from '../text/literals.ts';
import { withEndsOfCode } from '../text/named-ends.ts';
import { sketchGrid } from '../text/sketch-grid.ts';
import type { SymbolTable } from '../text/symbols.ts';
import { readBlock } from './drawing.ts';

export function readArray(text: string, options: ReadOptions): Sketch | undefined {
  // Brackets that draw walls, as in [][][], hold no values.
  if (!/[[{(]\s*[^\s\])}]|["'`]/.test(text)) return undefined;
  const { literals, table } = findLiterals(text);
  for (const [rank, literal] of literals.entries()) {
    if (isAside(literal, text)) return undefined;
    const grid = readLiteral(literal, table, options);
    if (!grid) continue;
    const sketch = withEndsOfCode(grid, text);
    const other = literals[rank + 1];
    const isMore =
      other &&
      other.size * 2 > literal.size &&
      (other.lines[0] > literal.lines[1] ||
        other.lines[1] < literal.lines[0] ||
        literal.lines[0] === literal.lines[1]);
    const more = isMore ? [remark('severalMazes', ...literal.lines, other.lines[0])] : [];
    return { ...sketch, format: 'array', remarks: [...more, ...sketch.remarks] };
  }
  return undefined;
}

/** Undefined if the literal is no maze, such as a list of directions or a comment. */
function readLiteral(literal: Literal, table: SymbolTable, options: ReadOptions): Sketch | undefined {
  const { rows, strings, unclosed, stray } = literal;
  try {
    const block = findBlock(linesOfStrings(strings));
    if (block || rows.length > 0) {
      if (unclosed) throw refusal('arrayNotClosed', unclosed.line, unclosed.column);
      if (stray) throw refusal('arrayBadRow', stray.line, stray.column);
    }
    if (rows.length > 0) return sketchGrid('array', gridOfRows(rows, table), options);
    return block && readBlock(block, options);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'notAMaze') return undefined;
    throw error;
  }
}

function* linesOfStrings(strings: readonly Line[]): Generator<Line> {
  for (const { text, number, column } of strings) {
    const isOneLine = !text.includes('\n');
    const unescaped = text
      .replace(/^\\\n/, '\n')
      .replace(/\\r/g, '')
      .replaceAll('\\n', '\n')
      .replaceAll('\\t', '\t');
    for (const line of linesOf(unescaped)) {
      const isFirst = line.number === 1;
      yield {
        text: line.text,
        number: isOneLine ? number : number + line.number - 1,
        column: isFirst ? column : 1,
      };
    }
  }
}

/** Whether the literal is only a remark, such as "(1,1) to (9,9)", beside a maze that is drawn. */
function isAside({ size, lines: [first, last] }: Literal, text: string): boolean {
  if (size * 20 > text.length && size > 1000) return false;
  if (size > 100_000) return false;
  const drawn = findBlock(linesOf(text))?.lines ?? [];
  const outside = drawn.filter(
    ({ number, text: row }) => (number < first || number > last) && !/[[\]{}"']/.test(row),
  );
  return outside.length * 2 > drawn.length && sizeOf(outside) > size;
}
