import { expect, test } from 'vitest';
import { Game, generateDungeon } from '../../../src/rules/index.ts';
import { CLASS_NAMES } from '../../../src/rules/party/content/classes.ts';
import { MONSTER_NAMES, MONSTERS } from '../../../src/rules/party/content/monsters.ts';
import { SKILL_NAMES, SKILLS } from '../../../src/rules/party/content/skills.ts';
import { HALLS } from '../../../src/rules/party/dungeon/rooms.ts';
import { Dull } from '../../bots/party/dull.ts';
import { Planner } from '../../bots/party/planner.ts';
import { playParty } from '../../bots/party/run.ts';

const DUNGEONS = Array.from({ length: 20 }, (_, seed) => generateDungeon({ mode: 'party', seed }));
const featuresOf = (floor, kind) =>
  floor.features().flatMap(({ feature }) => (feature.kind === kind ? [feature] : []));
const rolesOn = (floor) => featuresOf(floor, 'foe').map(({ foe }) => MONSTERS[foe].role);

test('each floor has a vault and a key, bosses hold floors 3 and 5, and an elite patrols from floor 2', () => {
  for (const { floors } of DUNGEONS) {
    expect(floors.map((floor) => ['vault', 'key'].map((kind) => featuresOf(floor, kind).length))).toEqual(
      Array(5).fill([1, 1]),
    );
    const great = floors.map((floor) =>
      rolesOn(floor)
        .filter((role) => ['elite', 'boss', 'lastBoss'].includes(role))
        .sort()
        .join(),
    );
    expect(great).toEqual(['', 'elite', 'boss,elite', 'elite', 'elite,lastBoss']);
  }
});

test('each floor has at least five lairs of their own, none of more than four', () => {
  for (const dungeon of DUNGEONS) {
    const { monsters, lairs } = new Game(dungeon, { mode: 'party' }).play.state();
    for (const floor of monsters) {
      const sizes = lairs
        .map((lair) => floor.filter((monster) => monster.lair === lair).length)
        .filter(Boolean);
      expect([sizes.length >= 5, Math.max(...sizes) <= 4]).toEqual([true, true]);
    }
  }
});

test('a hard monster is first met alone', () => {
  let met = 0;
  for (const dungeon of DUNGEONS) {
    const { monsters } = new Game(dungeon, { mode: 'party' }).play.state();
    for (const kind of MONSTER_NAMES.filter((name) => MONSTERS[name].isHard)) {
      const floor = monsters.find((list) => list.some((monster) => monster.kind === kind)) ?? [];
      for (const { lair } of floor.filter((monster) => monster.kind === kind)) {
        expect(floor.filter((monster) => monster.lair === lair)).toHaveLength(1);
        met++;
      }
    }
  }
  expect(met).toBeGreaterThan(10);
});

test('every floor brings a monster that the run has not met, besides its boss and its elite', () => {
  for (const { floors } of DUNGEONS) {
    const kinds = floors.map((floor) =>
      featuresOf(floor, 'foe')
        .map(({ foe }) => foe)
        .filter((foe) => !MONSTERS[foe].massive),
    );
    const isFresh = kinds.map((own, depth) =>
      own.some((kind) => !kinds.slice(0, depth).flat().includes(kind)),
    );
    expect(isFresh).toEqual(Array(5).fill(true));
  }
});

test('the vault’s keeper is never that of the floor above', () => {
  for (const { floors } of DUNGEONS) {
    const keepers = floors.map(
      (floor) => featuresOf(floor, 'foe').find(({ foe }) => MONSTERS[foe].role === 'elite')?.foe,
    );
    expect(keepers.filter((keeper, depth) => depth > 0 && keeper === keepers[depth - 1])).toEqual([]);
  }
});

test('each boss has a hall of its own, with a place for each helper', () => {
  const bosses = MONSTER_NAMES.filter((name) => MONSTERS[name].secondPhase);
  const drawings = bosses.map((boss) => HALLS[boss].throne.rows.join(''));
  expect(new Set(drawings).size).toBe(bosses.length);
  expect(drawings.map((drawing) => drawing.split('h').length - 1)).toEqual(
    bosses.map((boss) => MONSTERS[boss].helpers.length),
  );
});

test('twenty seeds have twenty sets of monsters, and between them every monster', () => {
  const sets = DUNGEONS.map(({ floors }) =>
    [...new Set(floors.flatMap((floor) => featuresOf(floor, 'foe').map(({ foe }) => foe)))].sort(),
  );
  expect(new Set(sets.map(String)).size).toBe(20);
  expect(new Set(sets.flat())).toEqual(
    new Set(MONSTER_NAMES.filter((name) => MONSTERS[name].role !== 'extra')),
  );
});

test.each([1, 2, 3, 8, 20])(
  'a dungeon of %i floors is proved, and the party arrives facing a way on',
  (floors) => {
    const game = new Game(generateDungeon({ mode: 'party', seed: 'deep', floors }), { mode: 'party' });
    expect([game.dungeon.floors.length, game.act('forward')[0].type]).toEqual([floors, 'moved']);
  },
);

test('an unknown mode is refused', () => {
  expect(() => generateDungeon({ mode: 'praty' })).toThrow(/mode.*crawl, party/);
});

test('every name that an entry gives is an entry', () => {
  const called = Object.values(MONSTERS).flatMap(
    ({ attacks, secondPhase = [], helpers = [], splitsInto = [] }) => [
      ...[...attacks, ...secondPhase].flatMap(({ calls = [] }) => calls),
      ...[helpers, splitsInto].flat(),
    ],
  );
  expect(MONSTER_NAMES).toEqual(expect.arrayContaining(called));
  expect(new Set(SKILL_NAMES.map((name) => SKILLS[name].class))).toEqual(new Set(CLASS_NAMES));
});

test('thinking wins: the dull player wins on easy and loses on normal, where the planner wins', {
  timeout: 120_000,
}, () => {
  const outcomes = (bot, difficulty, seeds) =>
    seeds.map((seed) => playParty(bot, { seed, difficulty }).view.status);
  expect(
    outcomes(Dull, 'easy', [1, 2, 3, 4]).filter((status) => status === 'won').length,
  ).toBeGreaterThanOrEqual(2);
  expect(outcomes(Dull, 'normal', [1, 2])).toEqual(['lost', 'lost']);
  expect(outcomes(Planner, 'normal', [1])).toEqual(['won']);
});
