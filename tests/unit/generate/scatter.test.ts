import { expect, test } from 'vitest';
import { generateMaze } from '../../../src/generate/maze.ts';
import { Random } from '../../../src/generate/random.ts';
import { allCells, countPassages, openCells } from '../../support/survey.ts';

const SIZE = { width: 12, height: 9 };
const scatter = (options) => generateMaze({ algorithm: 'scatter', ...SIZE, ...options }).floors[0];

/** The least cost from bottom left to top right, by relaxing every step until nothing changes. */
function cheapest(steps): number {
  const costs = new Array(SIZE.width * SIZE.height).fill(Number.POSITIVE_INFINITY);
  costs[(SIZE.height - 1) * SIZE.width] = 0;
  for (let round = 0; round < costs.length; round++) {
    for (const [from, to, cost] of steps) costs[to] = Math.min(costs[to], costs[from] + cost);
  }
  return costs[SIZE.width - 1];
}

/** Each pair of neighbours, in the order that the generator draws for them. */
const PAIRS = allCells(SIZE).flatMap(({ x, y }, cell) => [
  ...(x + 1 < SIZE.width ? [[cell, cell + 1]] : []),
  ...(y + 1 < SIZE.height ? [[cell, cell + SIZE.width]] : []),
]);

test.each([0, 0.2, 0.4, 0.55, 0.8, 1])('at density %d the repair makes the fewest openings', (density) => {
  for (let seed = 0; seed < 15; seed++) {
    let random = new Random(seed);
    const rock = allCells(SIZE).map(() => Number(!random.chance(density)));
    rock[(SIZE.height - 1) * SIZE.width] = 0;
    const blocks = cheapest(
      PAIRS.flatMap(([a, b]) => [
        [a, b, rock[b]],
        [b, a, rock[a]],
      ]),
    );
    expect(openCells(scatter({ seed, density }))).toHaveLength(rock.filter((is) => !is).length + blocks);

    random = new Random(seed);
    const walls = PAIRS.map(() => Number(!random.chance(density)));
    const sides = cheapest(
      PAIRS.flatMap(([a, b], pair) => [
        [a, b, walls[pair]],
        [b, a, walls[pair]],
      ]),
    );
    expect(countPassages(scatter({ seed, density, walls: 'thin' }))).toBe(
      walls.filter((is) => !is).length + sides,
    );
  }
});

test('six cells in ten are open by default', () => {
  expect(openCells(scatter({ width: 100, height: 100 })).length / 10_000).toBeCloseTo(0.6, 1);
});
