import { expect, test } from 'vitest';
import { algorithms } from '../../../src/generate/maze.ts';
import { firstPersonSeconds, generateTimeAttack, STEP_MS } from '../../../src/generate/time-attack.ts';
import { startingProgress } from '../../../src/maze/progress.ts';
import { routeLegs } from '../../../src/solve/route.ts';
import { secondsToExplore } from '../../support/explorer.ts';
import { stepsFrom, wallsAsText } from '../../support/survey.ts';

test('a time attack is three different floors of 25×17, with stairs down and the goal on the last', () => {
  const { floors, goals } = generateTimeAttack();
  expect(floors.map(({ width, height }) => [width, height])).toEqual(Array(3).fill([25, 17]));
  expect(new Set(floors.map(wallsAsText)).size).toBe(3);
  expect(
    floors.map((floor) => floor.features().map(({ feature }) => [feature.kind, feature.to.floor])),
  ).toEqual([[['stairs', 1]], [['stairs', 2]], []]);
  expect(goals).toMatchObject([{ floor: 2 }]);
});

test.each(algorithms)("with %s, each floor's route is as long as fits in half of its time", (algorithm) => {
  for (let seed = 0; seed < 12; seed++) {
    const seconds = [5, 30, 600][seed % 3];
    const dungeon = generateTimeAttack({ algorithm, seed, seconds, walls: seed % 2 ? 'thin' : 'block' });
    const legs = routeLegs(dungeon, startingProgress(dungeon));
    for (const [index, floor] of dungeon.floors.entries()) {
      const route = legs.filter((leg) => leg.floor === index);
      const farthest = Math.max(...stepsFrom(floor, route[0]).values());
      expect(route.length * STEP_MS).toBeLessThanOrEqual(seconds * 500);
      expect(route.length === farthest || (route.length + 1) * STEP_MS > seconds * 500).toBe(true);
    }
  }
});

test.each(['block', 'thin'])(
  'in first person with %s walls, an explorer who follows the bearing mostly needs under half the time',
  (walls) => {
    const shares = Array.from({ length: 60 }, (_, seed) => {
      const { floors, start, goals } = generateTimeAttack({ seed, walls, floors: 1 });
      return secondsToExplore(floors[0], start, goals[0]) / firstPersonSeconds(30, walls);
    }).sort((a, b) => a - b);
    expect(shares[56]).toBeLessThan(0.5);
    expect(shares[56]).toBeGreaterThan(0.25);
    expect(shares[59]).toBeLessThan(1);
  },
);

test.each([
  [{ floors: 0 }, 'floors must be a whole number from 1 to 20, not 0.'],
  [{ seconds: 1 }, 'seconds must be a whole number from 5 to 600, not 1.'],
  [{ width: 2001 }, 'width must be a whole number from 5 to 1001, not 2001.'],
  [{ seed: null }, 'seed must be a finite number or text, not null.'],
])('%o is refused by name', (options, message) => {
  expect(() => generateTimeAttack(options)).toThrow(message);
});
