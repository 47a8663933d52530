import { type Dungeon, singleFloor } from './dungeon.ts';
import { Floor } from './floor.ts';

const ROWS = [
  '##########',
  '#....##.##',
  '#.##.##.##',
  '#.##.....#',
  '#.##.##.##',
  '#....#####',
  '####.#####',
  '####.#.###',
  '####...###',
  '##########',
];

/** The fixed 10×10 maze. */
export function classicMaze(): Dungeon {
  const solids = [...ROWS.join('')].map((symbol) => Number(symbol === '#'));
  return singleFloor(Floor.fromSolids(ROWS[0].length, ROWS.length, solids), { x: 4, y: 4 }, [{ x: 6, y: 7 }]);
}
