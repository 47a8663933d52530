import { expect, test } from 'vitest';
import { classicMaze } from '../../../src/maze/classic.ts';
import { progressAt } from '../../../src/maze/progress.ts';
import { move, step } from '../../../src/maze/step.ts';
import classic from '../../samples/classic-maze.json';
import { draw } from '../../support/draw.ts';

test('the classic maze has its known rows, start and goal', () => {
  const {
    floors: [floor],
    start,
    goals,
  } = classicMaze();
  const rows = classic.rows.map((row, y) =>
    [...row].map((_, x) => (floor.isSolid(x, y) ? '#' : '.')).join(''),
  );
  expect(rows).toEqual(classic.rows);
  expect([start, goals]).toEqual([{ floor: 0, ...classic.start }, [{ floor: 0, ...classic.goal }]]);
});

test('turn and step matches all 108 poses of the classic maze', () => {
  const dungeon = classicMaze();
  const actions = { up: 'forward', right: 'goRight', down: 'goBack', left: 'goLeft' };
  for (const { x, y, heading, turnAndStep } of classic.poses) {
    const pose = { floor: 0, x, y, heading };
    for (const [arrow, action] of Object.entries(actions)) {
      const to = move(dungeon.floors[0], pose, action);
      expect([to.x, to.y, to.heading], `${x},${y} ${heading} ${arrow}`).toEqual(turnAndStep[arrow]);
      expect(step(dungeon, progressAt(pose), action).progress.pose).toEqual(to);
    }
  }
});

test.each([
  ['forward', 2, 1, 'E'],
  ['back', 0, 1, 'E'],
  ['strafeLeft', 1, 0, 'E'],
  ['strafeRight', 1, 2, 'E'],
  ['turnLeft', 1, 1, 'N'],
  ['turnRight', 1, 1, 'S'],
  ['turnAround', 1, 1, 'W'],
  ['goNorth', 1, 0, 'N'],
  ['goEast', 2, 1, 'E'],
  ['goSouth', 1, 2, 'S'],
  ['goWest', 0, 1, 'W'],
  ['wait', 1, 1, 'E'],
])('facing east at 1,1, %s leads to %d,%d facing %s', (action, x, y, heading) => {
  const { floors, start } = draw('...\n.>.\n...');
  expect(move(floors[0], Object.freeze(start), action)).toEqual({ floor: 0, x, y, heading });
});

test.each(['^', '###\n#^#\n###', '+-+-+\n|^|.|\n+-+-+'])('nothing gets out of %j', (drawing) => {
  const { floors, start } = draw(drawing);
  for (const action of ['forward', 'back', 'strafeLeft', 'strafeRight', 'goLeft', 'goEast', 'goBack']) {
    expect(move(floors[0], start, action)).toEqual(start);
  }
});

test.each([
  [{ kind: 'door' }, 1],
  [{ kind: 'secret' }, 1],
  [{ kind: 'locked', key: 'sun' }, 0],
  [{ kind: 'one-way', heading: 'E' }, 1],
  [{ kind: 'one-way', heading: 'W' }, 0],
])('going east at %o, a walker with no keys gains %d', (D, x) => {
  const { floors, start } = draw('+-+-+\n|>D.|\n+-+-+', { D });
  expect(move(floors[0], start, 'forward').x).toBe(x);
});

test.each(['jump', 'constructor'])('%s is refused as an action', (action) => {
  const { floors, start } = draw('>.');
  expect(() => move(floors[0], start, action)).toThrow(`Unknown action "${action}"`);
});
