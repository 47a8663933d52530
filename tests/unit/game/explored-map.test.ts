import { expect, test } from 'vitest';
import { interruptsWalk } from '../../../src/game/hazards.ts';
import { Game } from '../../../src/rules/index.ts';
import { act, at, crawl, drawCrawl, only } from '../../support/crawl.ts';

test('teleporters that lead to each other stop, and a used one is mapped with where it led', () => {
  const pads = { A: { kind: 'teleporter', to: at(3) }, B: { kind: 'teleporter', to: at(1) } };
  for (const mode of ['explore', 'crawl']) {
    const game = new Game(drawCrawl('>A#B.', pads), { mode });
    expect([game.map.hasWalked(at(1)), game.map.destinationOf(at(1))]).toEqual([false, undefined]);
    expect(only(game.act('forward'), 'carried')).toHaveLength(1);
    expect([game.map.hasWalked(at(1)), game.map.destinationOf(at(1))]).toEqual([true, at(3)]);
    expect(game.map.destinationOf(at(3))).toBeUndefined();
  }
});

test('a spinner fools the compass and stops the map, until the player finds their bearings', () => {
  const game = crawl('###.###\n###.###\n###.###\n..>@...\n###.###\n###.###\n###.###');
  game.act('forward');
  expect(game.pose.heading).not.toBe('E');
  const marks = game.map.marks[0].slice();
  act(game, 'forward forward');
  expect(game.believedPose).toEqual({ ...at(5, 3), heading: 'E' });
  expect(game.map.marks[0]).toEqual(marks);
  expect(game.walkTo(at(2, 3))).toBeNull();
  expect(only(act(game, 'wait wait wait wait'), 'foundBearings')).toHaveLength(1);
  expect([game.believedPose, game.map.hasWalked(at(3, 3))]).toEqual([game.pose, true]);
});

test('the dark shows nothing, and the map loses track of a player in it', () => {
  const game = crawl('>~~~...\n#~#####');
  expect(game.map.hasSeen(at(1))).toBe(false);
  act(game, 'forward forward forward');
  expect([game.pose.x, game.believedPose.x, game.map.hasSeen(at(4))]).toEqual([3, 1, false]);
  act(game, 'forward forward');
  expect([game.believedPose.x, game.map.hasWalked(at(2)), game.map.hasSeen(at(1, 1))]).toEqual([
    5,
    true,
    false,
  ]);
});

test('a note can be pinned, changed and taken away, but not off the map', () => {
  const { map } = crawl('>..');
  map.setNote(at(1), ' first ');
  map.setNote(at(2), 'x'.repeat(500));
  map.setNote(at(9), 'lost');
  expect(map.notes).toEqual([
    { ...at(1), text: 'first' },
    { ...at(2), text: 'x'.repeat(200) },
  ]);
  map.setNote(at(1), '  ');
  expect(map.noteAt(at(1))).toBeUndefined();
});

test('a walk keeps to seen cells and goes round a pit', () => {
  const game = crawl('>P..#.\n....#.');
  expect(game.walkTo(at(5))).toBeNull();
  expect(game.walkTo(at(2))).toEqual(['goSouth', 'goEast', 'goEast', 'goNorth']);
});

test('a walk gives away no secret door and spends no key', () => {
  const legend = {
    '?': { kind: 'secret' },
    L: { kind: 'locked', key: 'sun' },
    k: { kind: 'key', key: 'sun' },
  };
  const secret = crawl('+-+-+\n|>?.|\n+-+-+', legend);
  expect(secret.walkTo(at(1))).toBeNull();
  secret.act('use');
  expect(secret.walkTo(at(1))).toEqual(['goEast']);
  const locked = crawl('+-+-+-+\n|> kL.|\n+-+-+-+', legend);
  locked.act('forward');
  expect(locked.walkTo(at(2))).toBeNull();
});

test('a walk takes stairs that have been taken before', () => {
  const stairs = { d: { kind: 'stairs', to: at(0, 0, 1) }, u: { kind: 'stairs', to: at(2) } };
  const game = crawl(['>.d', 'u..'], stairs);
  act(game, 'forward forward goEast goWest goWest goWest');
  expect(game.walkTo(at(2, 0, 1))).toEqual(['goEast', 'goEast', 'goEast', 'goEast']);
});

test('a walk stops for a monster that is heard near by, and not for one far off', () => {
  expect([6, 7].map((distance) => interruptsWalk([{ type: 'heard', distance }]))).toEqual([true, false]);
});

test('a walk goes through no web and no monster, and stops when one appears', () => {
  expect(crawl('>.X..').walkTo(at(4))).toBeNull();
  expect(crawl('>.O..').walkTo(at(4))).toBeNull();
  const game = crawl('>......O');
  expect([1, 2].map(() => interruptsWalk(game.act('forward')))).toEqual([false, true]);
});
