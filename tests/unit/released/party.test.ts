// What version 1 of the party's rules gives. If one fails, mend the rules, never the fingerprint or the sample.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Replay } from '../../../src/game/replay.ts';
import { Game, generateDungeon, readMaze, writeMaze } from '../../../src/index.ts';
import * as balance from '../../../src/rules/party/content/balance.ts';
import { CLASSES } from '../../../src/rules/party/content/classes.ts';
import { GEAR } from '../../../src/rules/party/content/gear.ts';
import { MONSTERS } from '../../../src/rules/party/content/monsters.ts';
import { SKILLS } from '../../../src/rules/party/content/skills.ts';
import { fingerprint } from './fingerprint.ts';
import released from './party.json' with { type: 'json' };

const sample = (name) => readFileSync(new URL(`../../samples/saves/${name}`, import.meta.url), 'utf8');

/** A word, or an object's values joined by slashes. */
function actionOf(token) {
  const [type, first, second, replaces] = token.split('/');
  if (first === undefined) return token;
  if (type === 'choose') return { type, option: first, replaces: second };
  if (type === 'equip') return { type, hero: Number(first), gear: second, replaces };
  return second ? { type, hero: Number(first), skill: second } : { type };
}

test('every number of the content is as released', () => {
  const tables = { balance: { ...balance }, CLASSES, GEAR, MONSTERS, SKILLS };
  expect(
    Object.fromEntries(Object.entries(tables).map(([name, table]) => [name, fingerprint(table)])),
  ).toEqual(released.tables);
});

test('each released seed gives the same dungeon', () => {
  const made = released.seeds.map(([options]) => [
    options,
    fingerprint(JSON.parse(writeMaze(generateDungeon(options), 'json'))),
  ]);
  expect(made).toEqual(released.seeds);
});

test.each(released.runs)(
  'the recorded run of $party on $difficulty plays the same',
  ({ seed, floors, difficulty, party, actions, status, events, state }) => {
    const game = new Game(generateDungeon({ mode: 'party', seed, floors, difficulty }), {
      mode: 'party',
      party,
    });
    const played = actions.split(' ').flatMap((token) => game.act(actionOf(token)));
    expect([game.status, fingerprint(played), fingerprint(JSON.parse(game.save()).run.state)]).toEqual([
      status,
      events,
      state,
    ]);
  },
);

test('the frozen save opens at its offer, and is saved again as it was', () => {
  const text = sample('party-save-1.json');
  const game = Game.restore(text);
  expect([game.view.offer.kind, game.view.heroes[0].name]).toEqual(['reward', 'Ann <b>']);
  expect(JSON.parse(game.save())).toEqual(JSON.parse(text));
});

test('the frozen replay plays to its result', () => {
  const replay = new Replay(sample('party-replay-1.json'));
  replay.seek(replay.length);
  expect([replay.game.status, replay.game.view.score]).toEqual(['won', replay.result.score]);
});

test('the frozen dungeon opens whole', async () => {
  const text = sample('party-dungeon-2.json');
  const { dungeon } = await readMaze(text);
  expect(JSON.parse(writeMaze(dungeon, 'json'))).toEqual(JSON.parse(text));
  expect(new Game(dungeon, { mode: 'party' }).view.monsters.length).toBeGreaterThan(0);
});
