// Tests draw their mazes as text.
import type { Dungeon } from '../../src/maze/dungeon.ts';
import type { Door, Feature } from '../../src/maze/features.ts';
import { Floor } from '../../src/maze/floor.ts';
import type { Heading } from '../../src/maze/heading.ts';

type Legend = Record<string, Feature | Door>;

const STARTS: Record<string, Heading> = { '^': 'N', '>': 'E', v: 'S', '<': 'W' };

/**
 * One drawing a floor. A drawing that starts with `+` has thin walls, with one character for each cell and
 * each side; any other has block walls, `#`. In a cell, `^ > v <` is the start, `G` a goal and `~` darkness.
 * The legend gives the features in cells and the doors on sides; `D` is a plain door unless it says otherwise.
 */
export function draw(drawings: string | string[], legend: Legend = {}): Dungeon {
  const symbols = { D: { kind: 'door' }, ...legend };
  let start = { floor: 0, x: 0, y: 0, heading: 'N' };
  const goals = [];
  const floors = [drawings].flat().map((drawing, floorIndex) => {
    const rows = drawing
      .split('\n')
      .map((row) => row.trim())
      .filter(Boolean);
    const isThin = rows[0].startsWith('+');
    const width = isThin ? (rows[0].length - 1) / 2 : rows[0].length;
    const height = isThin ? (rows.length - 1) / 2 : rows.length;
    const cells = Array.from({ length: width * height }, (_, index) => {
      const [x, y] = [index % width, Math.floor(index / width)];
      return { x, y, symbol: isThin ? rows[2 * y + 1][2 * x + 1] : rows[y][x] };
    });
    const floor = Floor.fromSolids(
      width,
      height,
      cells.map(({ symbol }) => Number(symbol === '#')),
      isThin ? 'thin' : 'block',
    );
    const sideOf = (symbol) => (symbol === ' ' ? 'open' : (symbols[symbol] ?? 'wall'));
    for (const { x, y, symbol } of cells) {
      if (isThin) {
        floor.setSide(x, y, 'E', sideOf(rows[2 * y + 1][2 * x + 2]));
        floor.setSide(x, y, 'S', sideOf(rows[2 * y + 2][2 * x + 1]));
      }
      if (symbol in legend) floor.setFeature(x, y, symbols[symbol]);
      else if (symbol in STARTS) start = { floor: floorIndex, x, y, heading: STARTS[symbol] };
      else if (symbol === 'G') goals.push({ floor: floorIndex, x, y });
      else if (symbol === '~') floor.setDark(x, y, true);
    }
    return floor;
  });
  return { floors, start, goals };
}
