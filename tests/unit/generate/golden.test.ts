// A seed names its maze for good. If one of these fails, mend the generator, never the fingerprint.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { algorithms, generateMaze } from '../../../src/generate/maze.ts';
import { Random } from '../../../src/generate/random.ts';
import { generateTimeAttack } from '../../../src/generate/time-attack.ts';
import { wallsAsText } from '../../support/survey.ts';

const VARIANTS = [
  {},
  { seed: 'crawl', walls: 'thin', width: 20, height: 13, placement: 'random' },
  { seed: 7, loops: 0.5, density: 0.45, placement: 'corners' },
  { seed: '迷路', walls: 'thin', loops: 1, density: 0.3, placement: 'far' },
];

function fingerprint({ floors, start, goals }): string {
  const stairs = floors.flatMap((floor) => floor.features().map(({ x, y }) => [x, y]));
  const facts = [floors.map(wallsAsText), start.x, start.y, start.heading, goals[0].x, goals[0].y, stairs];
  return createHash('sha256').update(facts.join()).digest('hex').slice(0, 8);
}

test('each generator still makes the same mazes', () => {
  const prints = algorithms.map((algorithm) => [
    algorithm,
    VARIANTS.map((options) => fingerprint(generateMaze({ algorithm, ...options }))).join(' '),
  ]);
  expect(Object.fromEntries(prints)).toMatchInlineSnapshot(`
    {
      "backtracker": "c4a69010 42b716b6 733680b8 369b4e86",
      "division": "8802b69b 3efd2654 27b83b2a 34465f66",
      "eller": "aff054a2 0141839d 985ffcb4 4fcb1022",
      "kruskal": "da856b89 32fbba5f 3bb27c09 0873e79d",
      "prim": "3944317c 2e152b19 6dd751fd bf05b82d",
      "rooms": "53376afc beb5891e 0b65945f aeb55c49",
      "scatter": "9af170c6 63b3355a 15068736 d4e1cb9a",
      "wilson": "2b1bd1ca 2f0e8ee4 deb7ddbb 98d0ae22",
    }
  `);
});

test('a time attack still has the same floors', () => {
  expect(VARIANTS.map((options) => fingerprint(generateTimeAttack(options))).join(' ')).toMatchInlineSnapshot(
    `"dcad11a0 afb55307 3e711c76 72a2c832"`,
  );
});

test('a seed still gives the same numbers', () => {
  const random = new Random(42);
  expect([random.next(), random.next(), random.below(1000)].join(' ')).toMatchInlineSnapshot(
    `"2576641081 3167770252 57"`,
  );
});
