// A JSON object: our own format, a Tiled map, or a program's own wrapping of a grid. A bare list is an array literal.
import type { Dungeon } from '../../maze/dungeon.ts';
import { MAX_DEPTH } from '../limits.ts';
import { refusal } from '../messages.ts';
import { dungeonFromJson, isNative } from '../native.ts';
import type { Fields } from '../native-fields.ts';
import type { ReadOptions, Sketch } from '../sketch.ts';
import { lineAndColumn } from '../text/lines.ts';
import { sketchTiled } from '../tiled/sketch-tiled.ts';
import { readWrappedGrid } from './wrapped-grid.ts';

/** Each list or object costs far more memory than its two brackets. */
const MAX_PARTS = 2_000_000;

export function readJson(text: string, options: ReadOptions): Sketch | Dungeon | undefined {
  if (!/^\s*\{\s*"[^"\n]*"\s*:/.test(text)) return undefined;
  const value = parse(text);
  if (!value) return undefined;
  if (isNative(value) || ('floors' in value && 'version' in value)) return dungeonFromJson(value);
  if ('layers' in value && 'tilewidth' in value) return sketchTiled(value, options);
  return readWrappedGrid(value, options);
}

/** Undefined for a loose object, with comments or trailing commas, in which an array literal may yet be found. */
function parse(text: string): Fields | undefined {
  const isClosed = checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (isClosed && !/"(?:wirecrawl|tilewidth|layers)"/.test(text)) return undefined;
    const position = isClosed ? /position (\d+)/.exec(String(error))?.[1] : text.trimEnd().length;
    throw position
      ? refusal('jsonBrokenAt', ...lineAndColumn(text, Number(position)))
      : refusal('jsonBroken');
  }
}

/** Refuses absurd nesting before it is built, and tells whether every bracket is closed. */
function checkNesting(text: string): boolean {
  let depth = 0;
  let parts = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += Number(character === '\\');
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      if (++depth > MAX_DEPTH || ++parts > MAX_PARTS) throw refusal('mazeTooNested');
    }
  }
  return depth <= 0;
}
