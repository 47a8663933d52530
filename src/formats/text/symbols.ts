// What the symbols of a grid usually mean. A symbol is upper case, and a number is in its shortest form.
import { refusal } from '../messages.ts';

/** More kinds of cell than this is a table of data, not a maze. */
const MAX_SYMBOLS = 1024;

export const BLANK = ' ';

const STARTS = ['S', 'A', '2', 'START', 'ENTRANCE'];
const GOALS = ['G', 'E', 'F', 'B', '3', 'GOAL', 'END', 'EXIT', 'FINISH'];
const WALLS = [...'#X*+%@█■▓⬛🧱', 'WALL', 'TRUE'];
/** These are floor even where they fill the border, if anything else can be the wall. */
const PLAIN_FLOORS = [BLANK, ...'.-_·・', 'FLOOR', 'PATH', 'OPEN', 'EMPTY', 'NULL', 'NONE', 'NAN'];
const FLOORS = [...PLAIN_FLOORS, ...'01O□░⬜○', 'FALSE'];

export const CELL_WORDS = [...STARTS, ...GOALS, ...WALLS, ...FLOORS]
  .filter((symbol) => /^\w{3,}$/.test(symbol))
  .map((word) => word.toLowerCase());

const NUMBER = /^[-+]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:E[-+]?\d+)?$/;
/** As source code has them: 1.0f, 1u8 and 0x01. */
const TYPED_NUMBER = /^(-?[\d.]{1,20})(?:[FLU]|_?[UIF]\d\d?)$/;
const HEX = /^0X[\dA-F]{1,8}$/;

export function symbolOf(cell: string): string {
  const text = cell.trim().toUpperCase();
  const bare = /^(["']).*\1$/.test(text) ? text.slice(1, -1).trim() : text;
  const digits = TYPED_NUMBER.exec(bare)?.[1] ?? bare;
  if (bare.length > 1 && (isNumber(digits) || HEX.test(digits)))
    return String(Number(digits.replace(',', '.')));
  return bare || BLANK;
}

export function isNumber(symbol: string): boolean {
  return symbol.length < 40 && NUMBER.test(symbol);
}

export function markOf(symbol: string): 'start' | 'goal' | undefined {
  if (STARTS.includes(symbol)) return 'start';
  return GOALS.includes(symbol) ? 'goal' : undefined;
}

export function isUsualWall(symbol: string): boolean {
  return WALLS.includes(symbol) || (/^-?[1-9]\d*$/.test(symbol) && !markOf(symbol));
}

export function isPlainFloor(symbol: string): boolean {
  return PLAIN_FLOORS.includes(symbol);
}

export function isUsualFloor(symbol: string): boolean {
  return FLOORS.includes(symbol);
}

/** Numbers the symbols of a grid, so that a cell takes two bytes. A blank is always 0. */
export class SymbolTable {
  readonly symbols: string[] = [BLANK];
  private readonly codes = new Map<string, number>();

  codeOf(cell: string): number {
    return this.codes.get(cell) ?? this.add(cell);
  }

  private add(cell: string): number {
    if (this.codes.size > MAX_SYMBOLS) throw refusal('notAMaze');
    const symbol = symbolOf(cell);
    if (!this.symbols.includes(symbol)) this.symbols.push(symbol);
    const code = this.symbols.indexOf(symbol);
    this.codes.set(cell, code);
    return code;
  }
}
