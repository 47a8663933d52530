import { afterEach, expect, test } from 'vitest';
import { Game } from '../../../../src/rules/index.ts';
import { describeAhead } from '../../../../src/ui/hud/describe.ts';
import { LANGUAGES, useLanguage } from '../../../../src/ui/kit/translation.ts';
import { lastTurnsOf } from '../../../../src/ui/party/words/last-turns.ts';
import { forecastInWords, partyNarration } from '../../../../src/ui/party/words/narration.ts';
import { Planner } from '../../../bots/party/planner.ts';
import { playParty } from '../../../bots/party/run.ts';
import { draw } from '../../../support/draw.ts';
import { fight, isThreatened, waitUntil } from '../../../support/party-fights.ts';

const told = (game, action) =>
  partyNarration.newsIn(game.act(action)).flatMap((event) => partyNarration.tell(event, game) ?? []);

afterEach(() => useLanguage('en'));

test.each(['forward', { type: 'skill', hero: 2, skill: 'fire' }])(
  'the heroes’ blows in a round are one line, with their sum: %j',
  (action) => {
    const game = fight('>o.G');
    const events = game.clone().act(action);
    const sum = events.reduce(
      (total, event) => total + (event.type === 'struck' && event.hero !== null ? event.damage : 0),
      0,
    );
    expect(told(game, action).filter((line) => line.includes('hits'))).toEqual([
      `The party hits the troll for ${sum}.`,
    ]);
  },
);

test('the narrator says who will be hit, how hard and from where, and follows a turn', () => {
  const game = waitUntil(fight('S>.G', { names: ['Ada', 'Bo', 'Cy', 'Di'] }), isThreatened);
  const victim = () => game.view.heroes.find(({ incoming }) => incoming > 0);
  expect(partyNarration.dangers(game)[0]).toBe(
    `${victim().name} will take ${victim().incoming} from behind.`,
  );
  game.act('turnAround');
  expect(partyNarration.dangers(game)[0]).toMatch(/^(Ada|Bo) will take \d+ from ahead\.$/);
});

test('a skill that would do nothing says why', () => {
  expect(told(fight('>..G'), { type: 'skill', hero: 0, skill: 'shove' })).toEqual([
    'No monster is in reach.',
  ]);
});

test('the last turns of a defeat end with the last fall, and are the same after a reload', () => {
  const game = waitUntil(
    fight('>o.G'),
    ({ heroes }) => heroes.filter(({ health }) => health > 0).length === 1,
  );
  const reloaded = Game.restore(game.save());
  for (const one of [game, reloaded]) waitUntil(one, ({ status }) => status === 'lost');
  const turns = lastTurnsOf(game, 3);
  const { turns: last } = game.view;
  expect(turns.map(({ turn }) => turn)).toEqual([last - 2, last - 1, last]);
  expect(turns[2].lines.at(-1)).toEqual({ words: expect.stringMatching(/falls!$/), isHarm: true });
  expect(lastTurnsOf(reloaded, 3)).toEqual(turns);
});

const { game: played } = playParty(Planner, { seed: 2, floors: 1 });

test.each(LANGUAGES)('every line of a whole run is complete in %s', async (language) => {
  await useLanguage(language);
  const game = new Game(played.dungeon, { mode: 'party' });
  const lines = played.recording.actions.flatMap((action) => [
    ...told(game, action),
    ...partyNarration.dangers(game),
    ...partyNarration.state(game),
  ]);
  expect(new Set(lines).size).toBeGreaterThan(100);
  const fault = language === 'en' ? /undefined|NaN|\[object/ : /[A-Za-z]/;
  expect(lines.filter((line) => fault.test(line))).toEqual([]);
});

test('a monster off the lane is told by both ways', () => {
  expect(partyNarration.dangers(fight('>..G\n..o.'))).toEqual([
    expect.stringMatching(/^Troll, 2 ahead, 1 on the right, /),
  ]);
});

const ahead = (game) => describeAhead({ game, presentation: { narration: partyNarration } }).join(' ');

test('a room is told a side at a time, and the Everlamp by its name', () => {
  expect(ahead(fight('....\n>..G\n#..#'))).toBe(
    'Facing east. Open on the left up to 3. Open on the right from 1 to 2. Everlamp in 3. Wall in 4.',
  );
});

test('a coming blow is told before the walls', () => {
  expect(ahead(waitUntil(fight('S>.G'), isThreatened))).toMatch(/^\w+ will take \d+ from behind\..*Facing/);
});

test('a lair behind a door, the door and a find off the lane are told on looking around', () => {
  const legend = { s: { kind: 'foe', foe: 'skeleton', heading: 'E' }, k: { kind: 'key', key: 'moon' } };
  const drawing = '+-+-+-+-+-+\n|> . .D. s|\n+ + + +-+ +\n|. . k|. G|\n+-+-+-+-+-+';
  const game = new Game(draw(drawing, legend), { mode: 'party' });
  expect(partyNarration.dangers(game)).toEqual([]);
  expect(partyNarration.state(game).slice(-3)).toEqual([
    expect.stringMatching(/^Heard: Skeleton, 4 ahead/),
    'Untried door, 3 ahead.',
    'Moon key, 2 ahead, 1 on the right.',
  ]);
});

test('the marked cells next to the party are told, and follow a turn', () => {
  const game = waitUntil(fight('>..bG\n.....'), isThreatened);
  expect(partyNarration.dangers(game)).toContain('Marked cells: ahead.');
  game.act('turnRight');
  expect(partyNarration.dangers(game)).toContain('Marked cells: on the left.');
});

test('a preview tells what firing the skill then does', () => {
  const game = fight('>.o.G');
  const [opening, ...forecast] = forecastInWords(game, 2, 'fire');
  expect([opening, forecast.length > 0]).toEqual(['If fired:', true]);
  expect(told(game, { type: 'skill', hero: 2, skill: 'fire' })).toEqual(expect.arrayContaining(forecast));
});
