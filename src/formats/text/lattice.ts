// Finds where the posts of a thin-wall drawing stand: its first and last line, and the size of a cell.

import { COMPASS } from '../../maze/heading.ts';
import { refusal } from '../messages.ts';
import { commonest, type Line, sliceLine } from './lines.ts';
import { armsAt, armsOf, LEVEL, UPRIGHT } from './strokes.ts';

const MAX_PITCH = 24;
/** A wall ends only at a post. */
const UPRIGHT_END = /[╵╷╹╻]/;

export interface Lattice {
  /** From the top wall to the bottom wall, cut so that the west wall is in column 0. */
  readonly lines: readonly Line[];
  readonly width: number;
  readonly height: number;
  /** Characters from post to post, and lines from post to post. */
  readonly across: number;
  readonly down: number;
}

/** Undefined if the lines are no drawing of thin walls. */
export function findLattice(all: readonly Line[]): Lattice | undefined {
  const drawn = drawnLines(all);
  if (!drawn) return undefined;
  const post = postOf(drawn[0].text);
  const standsAt = (text: string, x: number): boolean =>
    (armsAt(text, x) & UPRIGHT) !== 0 ||
    isLevelEnd(armsAt(text, x)) ||
    (text[x] === post && ((armsAt(text, x - 1) | armsAt(text, x + 1)) & LEVEL) !== 0);
  const west = drawn.reduce((least, { text }) => Math.min(least, firstIndex(text, standsAt)), Infinity);
  const lines = drawn.map((line) => sliceLine(line, west));

  const columns = new Uint32Array(lines.reduce((most, { text }) => Math.max(most, text.length), 0));
  const ends = lines.map(({ text }) => {
    let end = 0;
    for (let x = 1; x < text.length; x++) {
      if (!standsAt(text, x)) continue;
      columns[x]++;
      end = x;
    }
    return end;
  });
  const east = commonest(ends).value;
  const across = pitchOf(columns.subarray(0, east));
  const rows = lines.map(({ text }) =>
    Number(text[0] === post || UPRIGHT_END.test(text) || hasLevel(text.slice(0, east))),
  );
  const down = pitchOf(rows.slice(0, -1), rows.lastIndexOf(1));
  const isFrame = across === east && east > 6;
  if (east === 0 || isFrame) return undefined;

  const isBoxDrawn = /[─-╿]/.test(lines[0].text);
  const strays = [...columns.keys()].filter((x) => columns[x] > 0 && (x % across !== 0 || x > east));
  lines.forEach(({ text, number, column }, y) => {
    const stray = strays.find((x) => x >= text.length || standsAt(text, x)) ?? Infinity;
    if (stray < text.length) throw refusal('drawingOutOfLine', number, column + stray);
    if (rows[y] && y % down !== 0) throw refusal('drawingOutOfLine', number, column);
  });
  if (!rows[lines.length - 1]) throw refusal('drawingCutShort', lines[lines.length - 1].number);
  if (!isBoxDrawn) checkAlternation(lines, rows, across, down);
  return { lines, width: east / across, height: (lines.length - 1) / down, across, down };
}

/** Only box characters and underscores can draw walls with no character between them. */
function checkAlternation(
  lines: readonly Line[],
  rows: readonly number[],
  across: number,
  down: number,
): void {
  if (across === 1) {
    const [top] = lines;
    const pitch = Math.max(
      2,
      firstIndex(top.text, (text, x) => x > 0 && text[x] === text[0]),
    );
    for (const { text, number, column } of lines) {
      const stray = firstIndex(text, (_, x) => (armsAt(text, x) & UPRIGHT) !== 0 && x % pitch !== 0);
      if (stray < Infinity) throw refusal('drawingOutOfLine', number, column + stray);
    }
    throw refusal('notAMaze');
  }
  if (down === 1 && !lines[0].text.includes('_')) {
    const { number, column } =
      lines[
        Math.max(
          1,
          rows.findIndex((isWall, y) => Boolean(isWall) === (y % 2 === 1)),
        )
      ];
    throw refusal('drawingOutOfLine', number, column);
  }
}

function drawnLines(lines: readonly Line[]): Line[] | undefined {
  const hasUpright = ({ text }: Line): boolean => /[|¦│┃║┌-╋╒-╰]/.test(text);
  const isWall = (line: Line | undefined): boolean => {
    const text = line?.text.trim() ?? '';
    return (
      text !== '' && [...text].filter((character) => armsOf(character) & LEVEL).length * 4 >= text.length
    );
  };
  let first = lines.findIndex(hasUpright);
  let last = lines.findLastIndex(hasUpright);
  if (first < 0) return undefined;
  const isBox = (y: number): boolean => /[┌-╋╒-╰]/.test(lines[y].text);
  // With an opening on each side, a row of cells may have no upright at all.
  const postsAt = (y: number): boolean => /^\s*([+o])[- ]+\1/i.test(lines[y]?.text ?? '');
  if (!isBox(first)) first--;
  while (postsAt(first - 1)) first--;
  if (!isWall(lines[first])) return undefined;
  if (!isBox(last) && !lines[first].text.includes('_') && isWall(lines[last + 1])) last++;
  while (postsAt(last + 1)) last++;
  return last > first ? lines.slice(first, last + 1) : undefined;
}

/** A post that is no line character, as in `o---o`. */
function postOf(top: string): string | undefined {
  const [first] = top.trim();
  return first === '+' || armsOf(first) === 0 ? first : undefined;
}

function isLevelEnd(arms: number): boolean {
  return arms === COMPASS.E.bit || arms === COMPASS.W.bit;
}

function hasLevel(text: string): boolean {
  return (
    firstIndex(
      text,
      (_, x) => (armsAt(text, x) & LEVEL) !== 0 && text[x + 1] !== '>' && text[x - 1] !== '<',
    ) < Infinity
  );
}

function firstIndex(text: string, test: (text: string, x: number) => boolean): number {
  for (let x = 0; x < text.length; x++) if (test(text, x)) return x;
  return Infinity;
}

/** The longest step that divides `span` and on which nine tenths of the inner weight lies. */
function pitchOf(weights: ArrayLike<number>, span: number = weights.length): number {
  const weightOn = (step: number): number => {
    let sum = 0;
    for (let index = step; index < span; index += step) sum += weights[index];
    return sum;
  };
  const total = weightOn(1);
  if (total === 0) return Math.max(span, 1);
  for (let step = Math.min(MAX_PITCH, span); step > 1; step--) {
    if (span % step === 0 && weightOn(step) >= total * 0.9) return step;
  }
  return 1;
}
