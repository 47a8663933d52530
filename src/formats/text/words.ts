// Tells lines of words, such as titles and comments, from rows of a maze, which may be made of letters too.
import type { Line } from './lines.ts';
import { CELL_WORDS } from './symbols.ts';

/** Enough of a line to judge it by. */
const HEAD = 400;
const LONG_TEXT = 2 ** 22;
const PROBES = 256;
const MANY_LETTERS = 16;
const CELL_WORD = new RegExp(`\\b(?:${CELL_WORDS.join('|')})\\b`, 'g');
const IDEOGRAPHS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** Gives a test for words, which knows the letters that this text draws with. */
export function wordTest(lines: readonly Line[]): (text: string) => boolean {
  const drawing = new Set('sagefbxo');
  for (const { text } of lines) {
    for (const [, letter] of text
      .slice(0, HEAD)
      .toLowerCase()
      .matchAll(/(\p{L})\1\1+(?!\.\p{L})/gu))
      drawing.add(letter);
  }
  const isWord = (run: string): boolean => {
    const letters = new Set(run);
    const isForeign = [...letters].some((letter) => !drawing.has(letter));
    return isForeign && letters.size >= (IDEOGRAPHS.test(run) ? 2 : 3);
  };
  return (text) => {
    const head = text.slice(0, HEAD).toLowerCase();
    const isRowOfWords = (head.match(CELL_WORD)?.length ?? 0) >= 3;
    const runs = (isRowOfWords ? head.replace(CELL_WORD, '') : head).match(/\p{L}{2,}/gu) ?? [];
    // The last run of a long line may be a word of a cell that was cut in two.
    if (text.length > HEAD) runs.pop();
    return runs.some(isWord);
  };
}

/** Whether a long text is writing wherever it is opened, which spares reading it all. No maze has so many letters. */
export function isLongProse(text: string): boolean {
  if (text.length < LONG_TEXT) return false;
  return Array.from({ length: PROBES }, (_, probe) => Math.floor((text.length * probe) / PROBES)).every(
    (start) =>
      new Set(
        text
          .slice(start, start + HEAD)
          .toLowerCase()
          .match(/\p{L}/gu),
      ).size >= MANY_LETTERS,
  );
}
