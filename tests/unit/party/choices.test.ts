import { expect, test } from 'vitest';
import { Game, generateDungeon, heroClasses } from '../../../src/rules/index.ts';
import { act, at, only } from '../../support/crawl.ts';
import { foe, lost, party } from '../../support/party.ts';

const answerFirst = (game) => game.act(game.actions()[0]);

test('a cleared lair offers gear, a lesson and a supply, and nothing else can be done until one is taken', () => {
  const game = party('>mm', { m: 'bat' });
  while (!game.view.offer) game.act('forward');
  const { kind, options } = game.view.offer;
  expect([kind, options.length]).toEqual(['reward', 3]);
  expect(options.map(({ type }) => type)).toEqual(expect.arrayContaining(['gear', 'skill']));
  expect(game.actions()).toEqual(options.map(({ id }) => ({ type: 'choose', option: id })));
  expect(game.act('forward')).toEqual([{ type: 'refused', reason: 'offerOpen' }]);
  expect(Game.restore(game.save()).view.offer).toEqual(game.view.offer);
  const lesson = options.find(({ type }) => type === 'skill');
  game.act({ type: 'choose', option: lesson.id });
  expect([game.view.offer, game.view.heroes[lesson.hero].skills[1]]).toEqual([null, lesson.skill]);
});

test('a vault shows three pieces and gives one, once', () => {
  const game = party('>V.');
  game.act('forward');
  expect(game.view.offer.options.map(({ type }) => type)).toEqual(['gear', 'gear', 'gear']);
  answerFirst(game);
  act(game, 'forward back');
  expect([
    game.view.offer,
    game.view.heroes.flatMap(({ gear }) => gear).length,
    game.knownAt(at(1)).feature,
  ]).toEqual([null, 1, undefined]);
});

test('the stairs down are a camp the first time, which sells what can be paid for and then closes', () => {
  const legend = { d: { kind: 'stairs', to: at(0, 0, 1) }, u: { kind: 'stairs', to: at(1, 0, 0) } };
  const game = party(['>d', 'u.'], { legend });
  const state = game.play.state();
  Object.assign(state, { gold: 35 });
  state.heroes[2].health = 0;
  game.act('forward');
  expect(game.view.offer.options.map(({ id }) => id)).toEqual(['raise:2', 'potion', 'leave']);
  expect(game.view.offer.tooDear.map(({ type }) => type)).toEqual(['train', 'train', 'skill', 'gear']);
  while (game.view.offer) answerFirst(game);
  expect([game.view.gold, game.view.heroes[2].health]).toEqual([5, 10]);
  expect(only(act(game, 'goEast goWest goWest goEast'), 'offered')).toEqual([]);
  expect(game.pose.floor).toBe(1);
});

test('a find that would be wasted stays where it lies', () => {
  const game = party('>opp');
  const left = only(act(game, 'forward forward forward'), 'leftFind');
  expect(left.map(({ of }) => of)).toEqual(['oil', 'potion']);
  expect([1, 2, 3].map((x) => game.knownAt(at(x)).feature?.item)).toEqual(['oil', undefined, 'potion']);
});

test('a potion goes to the hero who has lost most', () => {
  const game = party('>.');
  expect(game.act('drinkPotion')).toEqual([{ type: 'refused', reason: 'unhurt' }]);
  game.play.state().heroes.forEach((hero, place) => {
    hero.health -= [2, 20, 5, 0][place];
  });
  game.act('drinkPotion');
  expect(lost(game)).toEqual([2, 4, 5, 0]);
});

test('gear changes hands for nothing, but not in a fight', () => {
  const game = party('>....s', { gear: ['mail', 'axe'] });
  game.act({ type: 'equip', hero: 3, gear: 'axe' });
  expect([game.view.heroes.map(({ gear }) => gear), game.view.turns]).toEqual([
    [['mail'], [], [], ['axe']],
    0,
  ]);
  act(game, 'forward forward');
  expect(game.act({ type: 'equip', hero: 0, gear: 'axe' })).toEqual([{ type: 'refused', reason: 'inFight' }]);
});

test('the map holds nothing behind a wall', () => {
  const game = party('+-+-+\n|>|V|\n+-+-+');
  expect([game.knownAt(at(0)).sides.E, game.knownAt(at(1))]).toEqual(['wall', undefined]);
});

test.each([
  [{ party: ['fighter', 'mage'] }, 'A party is four classes, not 2.'],
  [
    { party: ['fighter', 'mage', 'mage', 'bard'] },
    `A hero's class must be one of ${heroClasses.join(', ')}, not "bard".`,
  ],
  [{ names: ['x'.repeat(17)] }, 'names must be a list of up to four texts, each of at most 16 characters.'],
])('%j is refused with its cause', (options, message) => {
  expect(
    () => new Game(generateDungeon({ mode: 'party', floors: 1 }), { mode: 'party', ...options }),
  ).toThrow(message);
});

test('a misspelt monster is named, with its place', () => {
  expect(() => party('>.x', { legend: { x: foe('skelton') } })).toThrow('"skelton" at 2,0 on floor 1');
});

test('a reward waits for spores to burst', () => {
  const game = party('.>mm', { m: 'puffball', heroes: ['fighter', 'fighter', 'ranger', 'ranger'] });
  game.act('forward');
  expect([game.view.monsters, game.view.offer]).toEqual([[], null]);
  game.act('back');
  expect(game.view.offer.kind).toBe('reward');
});

test('a lesson is for a hero who knows fewest, and is not the same twice running', () => {
  const game = party('>CCCC', { skills: ['cleave'] });
  const lessons = [0, 1, 2, 3].map(() => {
    game.act('forward');
    const lesson = game.view.offer.tooDear.find(({ type }) => type === 'skill');
    game.act({ type: 'choose', option: 'leave' });
    return lesson;
  });
  expect([new Set(lessons.map(({ id }) => id)).size, lessons.some(({ hero }) => hero === 0)]).toEqual([
    4,
    false,
  ]);
});

const STAIRS = { d: { kind: 'stairs', to: at(0, 0, 1) }, u: { kind: 'stairs', to: at(2, 0, 0) } };

test('a party that flees down the stairs gets its camp only when it has finished the fight', () => {
  const game = party(['s>d', 'u..'], { legend: STAIRS });
  game.act('wait');
  expect([only(game.act('goEast'), 'missedCamp').length, game.pose.floor, game.view.offer]).toEqual([
    1,
    1,
    null,
  ]);
  act(game, 'goEast goWest');
  while (game.view.monsters.length > 0) game.act('goWest');
  act(game, 'goWest goEast');
  expect([game.pose.floor, game.view.offer.kind]).toEqual([1, 'camp']);
});

test('a reward says that it waits while another lair fights on', () => {
  const game = party('>mm.....n', { m: 'bat', n: 'gazer' });
  const gazer = game.play.state().monsters[0].at(-1);
  Object.assign(gazer, { stance: 'hunting', pose: { ...gazer.pose, x: 4 } });
  const events = [];
  while (only(events, 'clearedLair').length === 0) events.push(...game.act('goEast'));
  expect([only(events, 'rewardWaits').length, game.view.offer]).toEqual([1, null]);
});

function laden(drawing) {
  const game = party(drawing);
  const worn = ['mail', 'axe', 'helm', 'maul', 'lens', 'prism', 'wick', 'skull'];
  for (const hero of game.play.state().heroes) hero.gear.push(...worn.splice(0, 2));
  return game;
}

test('with every hand full, new gear replaces the piece that it names, or any that the player names', () => {
  const game = laden('>V');
  game.act('forward');
  const [{ id, gear, replaces }] = game.view.offer.options;
  const asOffered = game.clone();
  answerFirst(asOffered);
  expect(asOffered.view.pack).toEqual([replaces]);
  expect(game.act({ type: 'choose', option: id, replaces: gear })).toEqual([
    { type: 'refused', reason: 'noSuchOption' },
  ]);
  expect(game.actions()).toContainEqual({ type: 'choose', option: id, replaces: 'skull' });
  game.act({ type: 'choose', option: id, replaces: 'skull' });
  expect([game.view.heroes[3].gear, game.view.pack]).toEqual([['wick', gear], ['skull']]);
});

test('a hero with both hands full gives the piece that the player names in exchange', () => {
  const game = laden('>.');
  expect(game.act({ type: 'equip', hero: 1, gear: 'axe' })[0].type).toBe('refused');
  game.act({ type: 'equip', hero: 1, gear: 'axe', replaces: 'maul' });
  expect(game.view.heroes.slice(0, 2).map(({ gear }) => gear)).toEqual([
    ['mail', 'maul'],
    ['helm', 'axe'],
  ]);
});

test('from floor 4 a camp teaches mastery, at that floor’s price, which halves a skill’s oil and rest', () => {
  const down = (floor) => ({ kind: 'stairs', to: at(0, 0, floor) });
  const game = party(['>a', '.b', '.c', '..'], { legend: { a: down(1), b: down(2), c: down(3) } });
  game.play.state().gold = 75;
  const masteries = [1, 2, 3].map((floor) => {
    game.act('goEast');
    const mastery = game.view.offer.options.find(({ type }) => type === 'master');
    if (floor < 3) game.act({ type: 'choose', option: 'leave' });
    return mastery;
  });
  expect(masteries.map(Boolean)).toEqual([false, false, true]);
  const { id, hero, skill, price } = masteries[2];
  expect(price).toBe(75);
  game.act({ type: 'choose', option: id });
  const halved = { shove: [3, 2], bash: [3, 3], fire: [5, 2], ward: [4, 3] }[skill];
  const [{ oil, rest }] = Game.restore(game.save()).view.heroes[hero].aims;
  expect([oil, rest]).toEqual(halved);
});

test('gold is a reward only while a camp lies ahead', () => {
  const supplyOf = (drawings) => {
    const game = party(drawings, { m: 'wisp', legend: { d: { kind: 'stairs', to: at(0, 0, 1) } } });
    const state = game.play.state();
    state.potions = 3;
    for (const monster of state.monsters[0]) monster.health = 1;
    while (!game.view.offer) game.act('forward');
    return game.view.offer.options.some(({ type }) => type === 'gold');
  };
  expect([supplyOf(['>mmd', '....']), supplyOf('>mm.')]).toEqual([true, false]);
});

test('of two who have lost as much, a potion goes to the one with less left', () => {
  const game = party('>.');
  for (const place of [1, 2]) game.play.state().heroes[place].health -= 8;
  game.act('drinkPotion');
  expect(lost(game)).toEqual([0, 8, 0, 0]);
});

test('gear for a kind of skill goes to a hero who has one', () => {
  const heroes = ['thief', 'fighter', 'priest', 'mage'];
  const game = party('>c', { heroes, legend: { c: { kind: 'gear', gear: 'chains' } } });
  expect(only(game.act('forward'), 'tookGear')).toMatchObject([{ hero: 3 }]);
});

test.each([
  ['minotaur', 2],
  ['wyrm', 0],
])('on the last floor the %s leaves %i rewards', (m, count) => {
  const game = party('>m.', { m });
  game.play.state().monsters[0][0].health = 1;
  const events = game.act('forward');
  while (game.view.offer) events.push(...answerFirst(game));
  expect([game.view.bosses, only(events, 'offered').length]).toEqual([[m], count]);
});
