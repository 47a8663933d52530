// Which symbols of a grid are wall.
import type { Remark } from '../../maze/refusal.ts';
import { listed, refusal, remark } from '../messages.ts';
import { rimOf } from '../rim.ts';
import type { Choice, ReadOptions } from '../sketch.ts';
import type { Grid } from './grid.ts';
import { commonest } from './lines.ts';
import { armsOf } from './strokes.ts';
import { BLANK, isNumber, isPlainFloor, isUsualWall, markOf, symbolOf } from './symbols.ts';

export interface Walls {
  readonly symbols: readonly string[];
  readonly source: 'option' | 'border' | 'custom';
  readonly remarks: readonly Remark[];
}

export function chooseWalls(grid: Grid, { wall }: ReadOptions): Walls {
  const present = symbolsIn(grid);
  if (wall !== undefined) return { symbols: namedWalls(wall, present), source: 'option', remarks: [] };
  const usual = present.filter(isUsualWall);
  const border = borderSymbol(grid);
  const isOpenBorder =
    border === undefined ||
    border === BLANK ||
    (isPlainFloor(border) &&
      (usual.length > 0 || present.every((symbol) => symbol === border || markOf(symbol)))) ||
    (border === '0' && usual.some((symbol) => !isNumber(symbol)));
  if (!isOpenBorder) {
    const isPlain = isUsualWall(border) && (border === '1' || !isNumber(border));
    return {
      symbols: [border],
      source: 'border',
      remarks: isPlain ? [] : [remark('wallFromBorder', listed([border]))],
    };
  }
  const isFramed =
    rimSymbols(grid).filter((symbol) => armsOf(symbol) !== 0).length > 1.6 * (grid.width + grid.height);
  const symbols = present.filter(
    (symbol) => usual.includes(symbol) || (isFramed && !isPlainFloor(border ?? '') && armsOf(symbol) !== 0),
  );
  return {
    symbols,
    source: 'custom',
    remarks: symbols.length > 0 ? [remark('wallGuessed', listed(symbols))] : [],
  };
}

/** The symbol that fills the border, marks and a few gaps aside. */
export function borderSymbol(grid: Grid): string | undefined {
  const rim = rimSymbols(grid);
  const { value, count } = commonest(rim);
  const gaps = rim.filter((symbol) => symbol !== value && !markOf(symbol)).length;
  const few = value === '0' ? Math.max(2, rim.length / 10) : Math.max(4, rim.length / 5);
  return gaps <= few && count > rim.length * 0.6 ? value : undefined;
}

export function namedWalls(wall: string | readonly string[], present: readonly string[]): string[] {
  const wanted = (typeof wall === 'string' ? splitSymbols(wall, present) : wall).map(symbolOf);
  const found = present.filter((symbol) => wanted.includes(symbol));
  if (found.length === 0) throw refusal('wallNotFound', listed([wall].flat()), listed(present));
  return found;
}

export function solidsOf({ cells, symbols }: Grid, walls: readonly string[]): Uint8Array {
  const isWall = Uint8Array.from(symbols, (symbol) => Number(walls.includes(symbol)));
  const solids = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) solids[index] = isWall[cells[index]];
  return solids;
}

export function wallChoice(grid: Grid, chosen: readonly string[]): Choice {
  return { among: symbolsIn(grid), chosen };
}

/** The commonest first. */
export function symbolsIn({ symbols, counts }: Grid): string[] {
  const codes = [...symbols.keys()].filter((code) => counts[code] > 0);
  return codes.sort((a, b) => counts[b] - counts[a]).map((code) => symbols[code]);
}

function rimSymbols({ width, height, cells, symbols }: Grid): string[] {
  const indices = new Set(rimOf(width, height).map(({ x, y }) => y * width + x));
  return [...indices].map((index) => symbols[cells[index]]);
}

function splitSymbols(typed: string, present: readonly string[]): string[] {
  const text = typed.normalize('NFKC');
  if (/[^,],[^,]/.test(text)) return text.split(',');
  return present.includes(symbolOf(text)) ? [text] : [...text];
}
