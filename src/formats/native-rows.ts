// A floor's walls, rock and darkness as rows of text. Thin walls take a character for each side and post.
import { Floor, MAX_SIDE, type WallKind } from '../maze/floor.ts';
import { COMPASS } from '../maze/heading.ts';
import { refusal } from './native-messages.ts';

const CELLS = '.#~';
const [OPEN, ROCK, DARK, POST, BAR, UPRIGHT, GAP] = [...`${CELLS}+-| `].map((text) => text.charCodeAt(0));

export function floorToRows(floor: Floor): string[] {
  const decoder = new TextDecoder();
  const scale = floor.walls === 'thin' ? 2 : 1;
  const row = new Uint8Array(floor.width * scale + scale - 1);
  return Array.from({ length: floor.height * scale + scale - 1 }, (_, y) => {
    for (let x = 0; x < row.length; x++) row[x] = scale === 1 ? cellCode(floor, x, y) : thinCode(floor, x, y);
    return decoder.decode(row);
  });
}

function cellCode(floor: Floor, x: number, y: number): number {
  if (floor.isSolid(x, y)) return ROCK;
  return floor.isDark(x, y) ? DARK : OPEN;
}

function thinCode(floor: Floor, column: number, row: number): number {
  const x = column >> 1;
  const y = row >> 1;
  if (column & row & 1) return cellCode(floor, x, y);
  if (row & 1) return floor.exitsAt(x, y) & COMPASS.W.bit ? GAP : UPRIGHT;
  if (column & 1) return floor.exitsAt(x, y) & COMPASS.N.bit ? GAP : BAR;
  return POST;
}

export function floorFromRows(rows: readonly string[], walls: WallKind, path: string): Floor {
  const isThin = walls === 'thin';
  const columns = rows[0]?.length ?? 0;
  const [width, height] = [columns, rows.length].map((length) => (isThin ? (length - 1) / 2 : length));
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
    throw refusal('dungeonBadSize', path, MAX_SIDE);
  }
  rows.forEach((row, y) => {
    if (row.length !== columns) throw refusal('dungeonRowLength', `${path}[${y}]`, row.length, columns);
  });
  const codeAt = (column: number, row: number, expected: string): number => {
    const code = rows[row].charCodeAt(column);
    for (let index = 0; index < expected.length; index++)
      if (expected.charCodeAt(index) === code) return code;
    throw refusal('dungeonBadSymbol', `${path}[${row}]`, column + 1, rows[row][column], expected);
  };
  const cellAt = (x: number, y: number): number =>
    isThin ? codeAt(2 * x + 1, 2 * y + 1, CELLS) : codeAt(x, y, CELLS);

  const solids = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) solids[y * width + x] = Number(cellAt(x, y) === ROCK);
  }
  const floor = Floor.fromSolids(width, height, solids, walls);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (cellAt(x, y) === DARK) floor.setDark(x, y, true);
      if (!isThin) continue;
      if (codeAt(2 * x, 2 * y + 1, '| ') === UPRIGHT) floor.setSide(x, y, 'W', 'wall');
      if (codeAt(2 * x + 1, 2 * y, '- ') === BAR) floor.setSide(x, y, 'N', 'wall');
    }
  }
  return floor;
}
