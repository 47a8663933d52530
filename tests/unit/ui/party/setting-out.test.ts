import { afterEach, expect, test, vi } from 'vitest';
import { extrasFor } from '../../../../src/ui/party/address.ts';
import { heroName } from '../../../../src/ui/party/heroes/names.ts';
import { aimAfter } from '../../../../src/ui/party/hud/aim.ts';
import { dodgesIn } from '../../../../src/ui/party/hud/dodges.ts';
import { parametersOf, readAddress, recordName } from '../../../../src/ui/run/address.ts';
import { commandFor, commandsOf, keysOf } from '../../../../src/ui/run/bindings.ts';
import { DEFAULT_BINDINGS } from '../../../../src/ui/run/commands.ts';
import { loadMode } from '../../../../src/ui/run/modes.ts';
import { fight, isThreatened, waitUntil } from '../../../support/party-fights.ts';
import { barePage, storing } from '../page.ts';

await loadMode('party');
afterEach(() => vi.unstubAllGlobals());

async function heroesOf(search) {
  storing();
  const { open, session } = barePage();
  await open(`?mode=party&floors=1&${search}`);
  return session.game.view.heroes;
}

test('an address gives the classes their places, however they are spaced or capitalised', async () => {
  const heroes = await heroesOf('party=Knight, thief,mage,priest');
  expect(heroes.map((hero) => hero.class)).toEqual(['knight', 'thief', 'mage', 'priest']);
});

test('any name goes through the address whole', async () => {
  const names = ['a,b&c=d', '', '<i>"x"</i>', 'ゆき 🙂'];
  const extras = extrasFor({ party: ['mage', 'thief', 'mage', 'priest'], names });
  const search = parametersOf({ mode: 'party', source: 'generated', recipe: { seed: '1', extras } });
  expect((await heroesOf(search)).map(({ name }) => name)).toEqual(names);
});

test('four of one class are called apart', async () => {
  const heroes = await heroesOf('party=mage,mage,mage,mage&name2=Corin');
  expect(new Set(heroes.map(heroName)).size).toBe(4);
});

test.each([
  ['party=knight,bard,mage,priest', 'party', 'unknownClass'],
  ['party=knight', 'party', 'partySize'],
  [`name3=${'x'.repeat(17)}`, 'name3', 'badNames'],
])('%s is reported, and the default stands', (search, parameter, code) => {
  const { plan, problems } = readAddress(`?mode=party&${search}`, '1');
  expect(problems.map((problem) => [problem.parameter, problem.remark.code])).toEqual([[parameter, code]]);
  expect(plan.recipe.extras).toBeUndefined();
});

test('a record belongs to the difficulty, whoever sets out', () => {
  const recordOf = (search) => recordName(readAddress(`?mode=party&${search}`, '1').plan);
  expect(recordOf('seed=4&party=mage,mage,mage,mage&name1=Ada')).toBe(recordOf('seed=5'));
  expect(recordOf('difficulty=hard')).not.toBe(recordOf('difficulty=easy'));
});

test('every command has a key of its own, and a key that the player has bound keeps its meaning', () => {
  for (const command of commandsOf('party'))
    expect(commandFor(DEFAULT_BINDINGS, keysOf(DEFAULT_BINDINGS, command)[0], 'party')).toBe(command);
  const own = { ...DEFAULT_BINDINGS, forward: ['KeyI'], wait: ['Space'] };
  expect(['KeyI', 'Space', 'Enter'].map((code) => commandFor(own, code, 'party'))).toEqual([
    'forward',
    'wait',
    'attack',
  ]);
});

test('aiming steps through the skills that can be fired, and then to none', () => {
  const { view } = fight('>..o.G');
  const steps = [];
  for (let aim = aimAfter(view, undefined); aim; aim = aimAfter(view, aim)) steps.push(aim.skill);
  expect(steps).toEqual(['fire', 'ward']);
});

test.each([
  ['###G\n.>.b\n#.##', ['strafeRight']],
  ['###G\n.>.b\n#P##', []],
  [['####\n.>.b\n#d##', '....\n....\n...G'], []],
])('only steps that leave a beam safely are offered as dodges: %j', (drawing, dodges) => {
  expect(dodgesIn(waitUntil(fight(drawing), isThreatened))).toEqual(dodges);
});
