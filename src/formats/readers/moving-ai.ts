// The .map files of the Moving AI benchmarks. Their S and G are kinds of ground, not marks.
import { Floor } from '../../maze/floor.ts';
import { checkSides } from '../limits.ts';
import { listed, refusal, remark } from '../messages.ts';
import type { ReadOptions, Sketch } from '../sketch.ts';
import { gridOfRows, type Row, rowOf } from '../text/grid.ts';
import { linesOf } from '../text/lines.ts';
import { SymbolTable } from '../text/symbols.ts';
import { namedWalls, solidsOf, symbolsIn, wallChoice } from '../text/walls.ts';

const HEADER =
  /^[ \t]*type[ \t]+\w+\s+(height|width)[ \t]+(\d+)\s+(?:height|width)[ \t]+(\d+)\s+map[ \t]*$/im;
const WALLS = [...'@OTW'];
const GROUND = [...'.GS'];

export function readMovingAi(text: string, options: ReadOptions): Sketch | undefined {
  const header = HEADER.exec(text.slice(0, 2048));
  if (!header) return undefined;
  const sides = [Number(header[2]), Number(header[3])];
  const [height, width] = header[1].toLowerCase() === 'height' ? sides : sides.reverse();
  checkSides(width, height);

  const headerLines = text.slice(0, header.index + header[0].length).split('\n').length;
  const table = new SymbolTable();
  const rows: Row[] = [];
  let count = 0;
  for (const { text: line, number } of linesOf(text)) {
    const row = line.trim();
    if (number <= headerLines || (count >= height && row.length !== width) || ++count > height) continue;
    if (row.length !== width) throw refusal('mapRowLength', number, row.length, width);
    rows.push(rowOf(row.split(''), table, number));
  }
  if (count !== height) throw refusal('mapRowCount', count, height);

  const grid = gridOfRows(rows, table);
  const present = symbolsIn(grid);
  const walls =
    options.wall === undefined
      ? present.filter((symbol) => WALLS.includes(symbol))
      : namedWalls(options.wall, present);
  const unusual = present.filter((symbol) => ![...WALLS, ...GROUND, ...walls].includes(symbol));
  return {
    format: 'moving-ai',
    floor: Floor.fromSolids(width, height, solidsOf(grid, walls)),
    starts: [],
    goals: [],
    remarks: unusual.length > 0 ? [remark('unusualSymbols', listed(unusual))] : [],
    wall: wallChoice(grid, walls),
  };
}
