import { expect, test } from 'vitest';
import { startingProgress } from '../../../src/maze/progress.ts';
import { step } from '../../../src/maze/step.ts';
import { draw } from '../../support/draw.ts';

const LEGEND = {
  k: { kind: 'key', key: 'sun' },
  m: { kind: 'key', key: 'moon' },
  L: { kind: 'locked', key: 'sun' },
  S: { kind: 'secret' },
  O: { kind: 'one-way', heading: 'E' },
  p: { kind: 'pit' },
  '@': { kind: 'spinner' },
};

/** A thin-walled floor of one row. */
const lane = (row) =>
  [`${'+-'.repeat((row.length + 1) / 2)}+`, `|${row}|`, '+'.repeat(row.length + 2)].join('\n');
const to = (kind, floor, x) => ({ kind, to: { floor, x, y: 0 } });

/** Gives the last progress, and each action's events as words. */
function play(rows, actions, legend = {}) {
  const dungeon = draw([rows].flat().map(lane), { ...LEGEND, ...legend });
  let progress = startingProgress(dungeon);
  const story = actions.split(' ').map((action) => {
    const before = structuredClone(progress);
    const result = step(dungeon, progress, action);
    expect(progress).toEqual(before);
    progress = result.progress;
    return result.events.map(({ type }) => type).join(' ');
  });
  return { ...progress, story };
}

test('a wall is bumped, a turn is told, and waiting does nothing', () => {
  expect(play('>|.', 'forward turnLeft wait use').story).toEqual(['bumped', 'turned', '', 'bumped']);
});

test('a door opens for a walker and stays open', () => {
  expect(play('>D.', 'forward back').story).toEqual(['opened moved', 'moved']);
});

test('a door can be opened and shut without stepping through, from either side', () => {
  expect(play('>D.', 'use use')).toMatchObject({ story: ['opened', 'shut'], pose: { x: 0 } });
  expect(play('>D.', 'forward turnAround use forward').story.slice(2)).toEqual(['shut', 'opened moved']);
});

test('a lock needs its own kind of key', () => {
  expect(play('> mL.', 'forward forward use')).toMatchObject({
    story: ['moved tookKey', 'bumped', 'bumped'],
    keys: ['moon'],
  });
});

test('a lock spends one key, once', () => {
  expect(play('> k m kL.', 'forward forward forward use use forward')).toMatchObject({
    story: ['moved tookKey', 'moved tookKey', 'moved tookKey', 'unlocked opened', 'shut', 'opened moved'],
    keys: ['moon', 'sun'],
  });
  expect(play('> kL.L.', 'forward forward forward').story.slice(1)).toEqual([
    'unlocked opened moved',
    'bumped',
  ]);
});

test('a key is picked up only once', () => {
  expect(play('> k', 'forward back forward').keys).toEqual(['sun']);
});

test('a key on the start cell is in hand from the beginning', () => {
  const dungeon = draw('>.');
  dungeon.floors[0].setFeature(0, 0, LEGEND.k);
  const away = step(dungeon, startingProgress(dungeon), 'forward').progress;
  expect(step(dungeon, away, 'back').progress.keys).toEqual(['sun']);
});

test('a secret door is found once', () => {
  expect(play('>S.', 'use use forward').story).toEqual(['foundSecret opened', 'shut', 'opened moved']);
});

test('a one-way door cannot be held open, and falls shut behind the walker', () => {
  expect(play('>O.', 'use forward back turnAround use').story).toEqual([
    '',
    'opened moved',
    'bumped',
    'turned',
    'bumped',
  ]);
});

test.each(['stairs', 'chute', 'teleporter'])('%s: the walker arrives facing an open way', (kind) => {
  expect(play(['> t', '. . .'], 'forward', { t: to(kind, 1, 2) })).toMatchObject({
    story: ['moved carried'],
    pose: { floor: 1, x: 2, heading: 'W' },
  });
});

test('stairs at the foot of stairs wait until they are walked onto', () => {
  const legend = { d: to('stairs', 1, 0), u: to('stairs', 0, 1) };
  expect(play(['> d', 'u .'], 'forward wait turnLeft', legend).pose.floor).toBe(1);
  expect(play(['> d', 'u .'], 'forward forward back', legend).pose).toMatchObject({ floor: 0, x: 1 });
});

test('a chute onto a chute falls on, and a ring of chutes ends', () => {
  expect(play(['> a', 'b', 'k'], 'forward', { a: to('chute', 1, 0), b: to('chute', 2, 0) }).story).toEqual([
    'moved carried carried tookKey',
  ]);
  expect(play(['> a', 'b'], 'forward', { a: to('chute', 1, 0), b: to('chute', 0, 1) }).pose.floor).toBe(0);
});

test('stairs into rock or off the map lead nowhere', () => {
  for (const t of [to('stairs', 0, 2), to('stairs', 0, 9), to('stairs', 5, 0)]) {
    expect(play('> t #', 'forward', { t }).story).toEqual(['moved']);
  }
});

test('a pit is fallen into on each visit', () => {
  expect(play('> p .', 'forward wait forward back').story).toEqual([
    'moved fellInPit',
    '',
    'moved',
    'moved fellInPit',
  ]);
});

test('a spinner always changes the heading', () => {
  for (const row of ['> @', '. > @', '. . > @']) {
    const { story, pose } = play(row, 'forward');
    expect(story).toEqual(['moved spun']);
    expect(pose.heading).not.toBe('E');
  }
});

test('the goal is reached on foot or by a fall, and outranks a chute in its cell', () => {
  expect(play('> G', 'forward').story).toEqual(['moved reachedGoal']);
  expect(play(['> c', 'G'], 'forward', { c: to('chute', 1, 0) }).story).toEqual([
    'moved carried reachedGoal',
  ]);
  const dungeon = draw('>G.');
  dungeon.floors[0].setFeature(1, 0, to('chute', 0, 2));
  expect(step(dungeon, startingProgress(dungeon), 'forward').events.at(-1).type).toBe('reachedGoal');
});
