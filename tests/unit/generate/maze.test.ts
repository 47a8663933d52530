import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { algorithms, generateMaze, generateMazeWithProgress } from '../../../src/generate/maze.ts';
import { PLACEMENTS } from '../../../src/generate/options.ts';
import {
  allCells,
  countDeadEnds,
  countPassages,
  openCells,
  stepsFrom,
  wallsAsText,
} from '../../support/survey.ts';

const PERFECT = ['backtracker', 'prim', 'kruskal', 'wilson', 'eller', 'division'];

const side = fc.integer({ min: 5, max: 18 });
const size = fc.oneof(fc.tuple(side, side), fc.constantFrom([5, 5], [6, 6], [5, 90], [91, 5]));
const basics = fc
  .tuple(size, fc.nat(), fc.constantFrom('block', 'thin'))
  .map(([[width, height], seed, walls]) => ({ width, height, seed, walls }));
const share = fc.oneof(
  fc.constantFrom(0, 1),
  fc.nat(100).map((percent) => percent / 100),
);
const holds = (...property) => fc.assert(fc.property(...property), { seed: 3, numRuns: 40 });
const floorOf = (options) => generateMaze(options).floors[0];

describe.each(algorithms)('%s', (algorithm) => {
  test('the goal is another cell in reach, and the player faces an open way', () => {
    holds(basics, share, share, fc.constantFrom(...PLACEMENTS), (options, loops, density, placement) => {
      const { floors, start, goals } = generateMaze({ ...options, algorithm, loops, density, placement });
      expect(stepsFrom(floors[0], start).get(`${goals[0].x},${goals[0].y}`)).toBeGreaterThan(0);
      expect(floors[0].sideAt(start.x, start.y, start.heading)).toBe('open');
    });
  });

  test('the size is as asked, and odd where blocks need it', () => {
    holds(basics, (options) => {
      const raise = options.walls === 'block' && algorithm !== 'scatter' ? 1 : 0;
      const { width, height, walls } = floorOf({ ...options, algorithm });
      expect([width, height, walls]).toEqual([options.width | raise, options.height | raise, options.walls]);
    });
  });

  test('loops of 1 leave no dead end', () => {
    holds(basics, share, (options, density) => {
      expect(countDeadEnds(floorOf({ ...options, algorithm, density, loops: 1 }))).toBe(0);
    });
  });

  test.each(['block', 'thin'])('loops opens that share of the dead ends with %s walls', (walls) => {
    const options = { algorithm, walls, width: 41, height: 31 };
    const before = countDeadEnds(floorOf(options));
    // One block dug out of a scatter may open up to four dead ends at once.
    const slack = algorithm === 'scatter' && walls === 'block' ? 3 : 0;
    for (const loops of [0.1, 0.25, 0.5, 0.9]) {
      const extra = before - countDeadEnds(floorOf({ ...options, loops })) - Math.round(before * loops);
      expect(extra).toBeGreaterThanOrEqual(0);
      expect(extra).toBeLessThanOrEqual(slack);
    }
  });
});

test.each(PERFECT)('%s joins every cell, with one passage fewer than open cells', (algorithm) => {
  holds(basics, (options) => {
    const {
      floors: [floor],
      start,
    } = generateMaze({ ...options, algorithm });
    const cells = (floor.width >> 1) * (floor.height >> 1);
    const open = floor.walls === 'thin' ? floor.width * floor.height : 2 * cells - 1;
    expect(openCells(floor)).toHaveLength(open);
    expect(stepsFrom(floor, start).size).toBe(open);
    expect(countPassages(floor)).toBe(open - 1);
  });
});

test('rooms are all joined, and there is always an open hall', () => {
  holds(basics, (options) => {
    const {
      floors: [floor],
      start,
    } = generateMaze({ ...options, algorithm: 'rooms' });
    const isOpen = (x, y, heading) => floor.sideAt(x, y, heading) === 'open';
    const isInHall = ({ x, y }) =>
      isOpen(x, y, 'E') && isOpen(x, y, 'S') && isOpen(x + 1, y, 'S') && isOpen(x, y + 1, 'E');
    expect(stepsFrom(floor, start).size).toBe(openCells(floor).length);
    expect(allCells(floor).some(isInHall)).toBe(true);
  });
});

test("Wilson's makes each of the 15 mazes of 3×2 cells equally often", () => {
  const counts = new Map();
  for (let seed = 0; seed < 3000; seed++) {
    const text = wallsAsText(floorOf({ algorithm: 'wilson', width: 7, height: 5, seed }));
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  expect(counts.size).toBe(15);
  // The 99th percentile for 14 degrees of freedom.
  expect(chiSquared).toBeLessThan(29.1);
});

test.each([
  ['backtracker', 0.1],
  ['wilson', 0.294],
  ['kruskal', 0.306],
  ['prim', 0.356],
])('%s has the share of dead ends that it is known for', (algorithm, known) => {
  const deadEnds = countDeadEnds(floorOf({ algorithm, walls: 'thin', width: 100, height: 100 }));
  expect(Math.abs(deadEnds / 10_000 - known)).toBeLessThan(0.01);
});

test('no two cells of a perfect maze are farther apart than the start and the goal', () => {
  for (const algorithm of PERFECT) {
    const {
      floors: [floor],
      start,
      goals: [goal],
    } = generateMaze({ algorithm, width: 15, height: 11 });
    const longest = Math.max(...openCells(floor).flatMap((cell) => [...stepsFrom(floor, cell).values()]));
    expect(stepsFrom(floor, start).get(`${goal.x},${goal.y}`)).toBe(longest);
  }
});

test.each([
  [{ placement: 'corners' }, [1, 19, 29, 1]],
  [{ placement: 'corners', walls: 'thin' }, [0, 20, 30, 0]],
  [{ algorithm: 'scatter', width: 10, height: 8 }, [0, 7, 9, 0]],
])('%o runs from bottom left to top right', (options, corners) => {
  const {
    start,
    goals: [goal],
  } = generateMaze(options);
  expect([start.x, start.y, goal.x, goal.y]).toEqual(corners);
});

test('a number and its text are one seed, and another seed is another maze', () => {
  expect(generateMaze({ seed: 42 })).toEqual(generateMaze({ seed: '42' }));
  expect(generateMaze({ seed: 42 })).not.toEqual(generateMaze({ seed: 43 }));
});

test('progress rises to 1, and hearing it changes nothing', () => {
  const options = { width: 400, height: 400, walls: 'thin' };
  const shares = [];
  const { start } = generateMazeWithProgress(options, (done) => shares.push(done));
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
  expect(start).toEqual(generateMaze(options).start);
});

test.each([
  [{ width: 2 }, 'width must be a whole number from 5 to 4001, not 2.'],
  [{ height: 100_000 }, 'height must be a whole number from 5 to 4001, not 100000.'],
  [{ width: 7.5 }, 'width must be a whole number from 5 to 4001, not 7.5.'],
  [{ width: '31' }, 'width must be a whole number from 5 to 4001, not "31".'],
  [{ density: 7 }, 'density must be a number from 0 to 1, not 7.'],
  [{ loops: Number.NaN }, 'loops must be a number from 0 to 1, not NaN.'],
  [{ algorithm: 'toString' }, `algorithm must be one of ${algorithms.join(', ')}, not "toString".`],
  [{ walls: null }, 'walls must be one of block, thin, not null.'],
  [{ placement: 'near' }, 'placement must be one of far, random, corners, not "near".'],
  [{ seed: Number.POSITIVE_INFINITY }, 'seed must be a finite number or text, not Infinity.'],
])('%o is refused by name', (options, message) => {
  expect(() => generateMaze(options)).toThrow(expect.objectContaining({ name: 'Refusal', message }));
});
