// A JSON object: our own format, a Tiled map, or a program's own wrapping of a grid. A bare grid is an array literal.
import type { Dungeon } from '../../maze/dungeon.ts';
import { refusal } from '../messages.ts';
import { dungeonFromJson, isNative } from '../native.ts';
import type { Fields } from '../native-fields.ts';
import type { ReadOptions, Sketch } from '../sketch.ts';
import { lineAndColumn } from '../text/lines.ts';
import { screenJson } from '../text/loose-json.ts';
import { sketchTiled } from '../tiled/sketch-tiled.ts';
import { readWrappedGrid } from './wrapped-grid.ts';

const SNIFFED_LENGTH = 4096;
const OBJECT = /^[\s[]*\{\s*"[^"\n]*"\s*:/;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;

export function readJson(text: string, options: ReadOptions): Sketch | Dungeon | undefined {
  if (!OBJECT.test(text.slice(0, SNIFFED_LENGTH).replace(COMMENT, ''))) return undefined;
  const value = parse(text);
  if (!value) return undefined;
  if (isNative(value) || ('floors' in value && 'version' in value)) return dungeonFromJson(value);
  if ('layers' in value && 'tilewidth' in value) return sketchTiled(value, options);
  return readWrappedGrid(value, options);
}

/** Undefined for an object of some other language, in which an array literal may yet be found. */
function parse(text: string): Fields | undefined {
  const { strict, isClosed } = screenJson(text);
  try {
    return JSON.parse(strict);
  } catch (error) {
    if (isClosed && !/"(?:wirecrawl|tilewidth|layers)"/.test(text)) return undefined;
    const position = isClosed ? /position (\d+)/.exec(String(error))?.[1] : text.trimEnd().length;
    throw position
      ? refusal('jsonBrokenAt', ...lineAndColumn(text, Number(position)))
      : refusal('jsonBroken');
  }
}
