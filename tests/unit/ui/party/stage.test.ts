import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../../src/generate/random.ts';
import { Game } from '../../../../src/index.ts';
import { MONSTER_NAMES, MONSTERS } from '../../../../src/rules/party/content/monsters.ts';
import { SKILL_NAMES, SKILLS } from '../../../../src/rules/party/content/skills.ts';
import { lensFor } from '../../../../src/sight/camera.ts';
import { pictureOf } from '../../../../src/sight/picture.ts';
import { stanceOf } from '../../../../src/sight/viewpoint.ts';
import { actorsOf, stillTurns } from '../../../../src/ui/party/stage/actors.ts';
import { forecastOf, outlineOf, showAim } from '../../../../src/ui/party/stage/aim.ts';
import { isFoe } from '../../../../src/ui/party/stage/fitting.ts';
import { layOutLabels, overlap } from '../../../../src/ui/party/stage/label-layout.ts';
import { mapMarks } from '../../../../src/ui/party/stage/map-marks.ts';
import { actorsDuring } from '../../../../src/ui/party/stage/motion.ts';
import { tuneOf } from '../../../../src/ui/party/stage/sounds.ts';
import { leastMs, startOf, timelineOf } from '../../../../src/ui/party/stage/timeline.ts';
import { draw } from '../../../support/draw.ts';

const SHOVE = { type: 'skill', hero: 0, skill: 'shove' };

function fight(hall, foe) {
  return new Game(draw(hall, { f: { kind: 'foe', foe, heading: 'S' } }), { mode: 'party' });
}

function turnOf(game, action) {
  const before = actorsOf(game);
  const events = game.act(action);
  return { before, events, after: actorsOf(game) };
}

const aim = (game, at) => showAim({ session: { game }, redraw() {} }, at);
const during = (game, turn, share) => actorsDuring(turn, stanceOf(game.pose), share);

test('a turn starts its events in the order that they happened', () => {
  const game = fight('G\n.\nf\n^', 'troll');
  game.act('wait');
  const { cues } = timelineOf(game.act({ type: 'attack' }));
  const blows = cues.filter(({ event }) => ['struck', 'unleashed', 'wounded'].includes(event.type));
  expect(blows.map(({ event }) => event.type).slice(-3)).toEqual(['struck', 'unleashed', 'wounded']);
  for (const [index, cue] of blows.slice(1).entries()) expect(cue.start).toBeGreaterThan(blows[index].start);
});

test('monsters that only walk do not slow the party’s step', () => {
  const game = fight('G\nf\n.\n.\n.\n^', 'skeleton');
  const events = [game.act('forward'), game.act('forward')].find((turn) =>
    turn.some(({ how }) => how === 'walk'),
  );
  expect(leastMs(events)).toBeLessThanOrEqual(150);
});

test('an aim shows where a shove ends, changes nothing, and goes when it is put away', () => {
  const game = fight('G\n.\n.\n.\nf\n^', 'troll');
  const [view, plain] = [game.view, actorsOf(game).size];
  aim(game, SHOVE);
  const [{ to }] = forecastOf(game).shifts;
  expect([...actorsOf(game).values()].filter(({ ink }) => ink === 'goal')).toMatchObject([{ y: to.y + 0.5 }]);
  expect(mapMarks(game).filter(({ isKeptInView }) => isKeptInView)).toMatchObject([{ y: 4 }, { y: to.y }]);
  expect(game.view).toEqual(view);
  aim(game, undefined);
  expect(actorsOf(game).size).toBe(plain);
  expect(game.act(SHOVE).findLast(({ how }) => how === 'pushed').to).toEqual(to);
});

test('a shoved monster is seen to fly back before it walks in again', () => {
  const game = fight('G\n.\n.\n.\nf\n^', 'troll');
  const turn = turnOf(game, SHOVE);
  const path = Array.from({ length: 101 }, (_, step) => during(game, turn, step / 100).find(isFoe).y);
  expect(Math.min(...path)).toBeLessThan(path.at(-1) - 0.7);
});

const linesOf = (game, ink) =>
  pictureOf(
    { dungeon: game.dungeon, floor: 0, actors: [...actorsOf(game).values()] },
    { stance: stanceOf(game.pose), lens: lensFor(2.4), depth: 5, style: 'full' },
  ).filter((line) => line.ink === ink);

test('a find is not drawn through the monster that stands on it', () => {
  const legend = { f: { kind: 'foe', foe: 'skeleton', heading: 'S' }, o: { kind: 'item', item: 'oil' } };
  const game = new Game(draw('G\nf\no\n^', legend), { mode: 'party' });
  expect(linesOf(game, 'supply')).not.toEqual([]);
  game.act('wait');
  expect(linesOf(game, 'supply')).toEqual([]);
});

test('a monster beside the party leaves no stray lines, and shows when the party turns', () => {
  const game = fight('G.\n^f', 'troll');
  expect(linesOf(game, 'monster')).toEqual([]);
  game.act('turnRight');
  expect(linesOf(game, 'monster')).not.toEqual([]);
});

test('a patrol’s gaze is marked on just the cells in which it would notice the party', () => {
  const watched = (game) =>
    mapMarks(game).flatMap(({ x, y, icon }) => (icon.ink === 'sun' ? `${x},${y}` : []));
  const game = fight('Gf\n..\n..\n..\n.^', 'golem');
  expect(watched(game)).toEqual(['1,1', '1,2']);
  expect(linesOf(game, 'sun')).not.toEqual([]);
  game.act('forward');
  expect(game.view.monsters[0].stance).toBe('patrol');
  game.act('forward');
  expect(game.view.monsters[0].stance).toBe('hunting');
  expect([watched(game), linesOf(game, 'sun')]).toEqual([[], []]);
  expect(watched(fight('Gf\n..\n.#\n^.', 'golem'))).toEqual(['1,1']);
});

test('the ground round the party has one outline, with no lines across it', () => {
  const cell = ([x, y]) => ({ floor: 0, x, y });
  const cross = [
    [1, 0],
    [0, 1],
    [2, 1],
    [1, 2],
  ].map(cell);
  expect(outlineOf(cross, cell([1, 1]))).toHaveLength(12);
  expect(
    outlineOf(
      [
        [0, 0],
        [0, 1],
      ].map(cell),
      cell([0, 2]),
    ),
  ).toHaveLength(6);
});

test.each(MONSTER_NAMES)('next to the party, the %s keeps under the top bar', (kind) => {
  const game = fight('...\nGf.\n.^.', 'troll');
  const [monster] = game.play.state().monsters[0];
  for (const inSecondPhase of [false, true])
    for (const intent of [null, { attack: 0, aim: game.pose }]) {
      Object.assign(monster, { kind, inSecondPhase, intent, stance: 'hunting' });
      const actors = [{ ...actorsOf(game).get('foe 0'), ink: 'flame' }];
      const camera = { stance: stanceOf(game.pose), lens: lensFor(2.4), depth: 5, style: 'full' };
      const heights = pictureOf({ dungeon: game.dungeon, floor: 0, actors }, camera).flatMap(
        ({ ink, y1, y2 }) => (ink === 'flame' ? [y1, y2] : []),
      );
      expect(Math.max(...heights)).toBeLessThan(0.8);
      // The picture is 2 high.
      if (MONSTERS[kind].secondPhase)
        expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(1.1);
    }
});

test('no two skills sound alike', () => {
  const tunes = SKILL_NAMES.map((skill) => JSON.stringify(tuneOf({ type: 'usedSkill', skill })));
  expect(new Set(tunes).size).toBe(SKILL_NAMES.length);
});

test('a shove is heard as the monster is seen to fly', () => {
  const events = fight('G\n.\n.\n.\nf\n^', 'troll').act(SHOVE);
  const { event, start } = timelineOf(events).cues.find((cue) => cue.event.how === 'pushed');
  expect(tuneOf(event)).toBeDefined();
  expect(start).toBeGreaterThan(0);
  expect(startOf(event, events) / leastMs(events)).toBeCloseTo(start / timelineOf(events).ms);
});

test('a mark on the party’s own cell shows at eye level', () => {
  const game = fight('G\nf\n.\n.\n^', 'bomber');
  const bars = () => linesOf(game, 'danger').filter(({ y1, distance1 }) => y1 > 0 && distance1 < 1.2);
  expect(bars()).toEqual([]);
  game.act('wait');
  expect(bars()).not.toEqual([]);
});

test('without movement, a shove leaves a trace', () => {
  const game = fight('G\n.\n.\n.\nf\n^', 'troll');
  const { events, after } = turnOf(game, SHOVE);
  stillTurns.set(game, events);
  expect(actorsOf(game).size).toBeGreaterThan(after.size);
});

test.each(SKILL_NAMES)('%s is seen and heard', (skill) => {
  const game = fight('.G.\n...\n.f.\n.^.\n...', 'troll');
  const { heroes, monsters } = game.play.state();
  heroes[0].skills.push(skill);
  heroes[1].health = SKILLS[skill].effects[0].do === 'raise' ? 0 : 1;
  monsters[0][0].health -= 1;
  const turn = turnOf(game, { type: 'skill', hero: 0, skill });
  const cue = timelineOf(turn.events).cues.find(({ event }) => event.type === 'usedSkill');
  const actors = during(game, turn, (cue.ms * 0.6) / timelineOf(turn.events).ms).filter(
    (actor) => !isFoe(actor),
  );
  const tinted = actors.map((actor) => ({ ...actor, ink: 'flame' }));
  const scene = { dungeon: game.dungeon, floor: 0, actors: tinted };
  const lines = pictureOf(scene, {
    stance: stanceOf(game.dungeon.start),
    lens: lensFor(1),
    depth: 5,
    style: 'full',
  });
  expect(lines.filter(({ ink }) => ink === 'flame').length).toBeGreaterThan(5);
  expect(tuneOf(cue.event)).toBeDefined();
});

test.each(MONSTER_NAMES.filter((name) => name !== 'gloom'))(
  'in a wild fight with the %s, each turn ends where the game stands',
  (foe) => {
    const game = fight('G....\n.f.f.\n.....\n..f..\n..^..\n.....', foe);
    const random = new Random(foe);
    const spots = (actors) =>
      actors
        .filter(isFoe)
        .map(({ id, x, y }) => `${id} ${x.toFixed(3)} ${y.toFixed(3)}`)
        .sort();
    for (let count = 0; count < 25 && game.status === 'playing'; count++) {
      const actions = game.actions();
      const turn = turnOf(
        game,
        random.pick([...actions, ...actions.filter(({ type }) => type === 'skill' || type === 'attack')]),
      );
      expect(spots(during(game, turn, 1))).toEqual(spots([...turn.after.values()]));
      const scene = { dungeon: game.dungeon, floor: 0, actors: during(game, turn, random.below(100) / 100) };
      const lines = pictureOf(scene, {
        stance: stanceOf(game.pose),
        lens: lensFor(1.6),
        depth: 5,
        style: 'full',
      });
      expect(
        lines.filter(({ x1, y1, x2, y2, weight }) => !Number.isFinite(x1 + y1 + x2 + y2 + weight)),
      ).toEqual([]);
    }
  },
);

test('a label keeps its spot while the picture moves, and finds a better one after', () => {
  const frame = { left: 0, top: 0, width: 600, height: 400 };
  const label = { subject: { left: 250, top: 100, width: 100, height: 200 }, width: 100, height: 30 };
  const [first] = layOutLabels([label], frame, []);
  const spotWhen = (isInMotion) =>
    layOutLabels([{ ...label, spot: first.spot }], frame, [first], isInMotion)[0].spot;
  expect(spotWhen(true)).toBe(first.spot);
  expect(spotWhen(false)).not.toBe(first.spot);
});

test('labels stay in the picture and never cover one another, even on a phone', () => {
  const frame = { left: 0, top: 0, width: 360, height: 380 };
  const span = (min, max) => fc.integer({ min, max });
  const subject = fc.record({
    left: span(-50, 340),
    top: span(-40, 220),
    width: span(20, 200),
    height: span(20, 250),
  });
  const label = fc.record({ subject, width: span(60, 110), height: fc.constant(30) });
  fc.assert(
    fc.property(fc.array(label, { minLength: 1, maxLength: 7 }), (labels) => {
      const boxes = layOutLabels(labels, frame, []);
      for (const [index, box] of boxes.entries()) {
        expect(overlap(box, frame)).toBeCloseTo(box.width * box.height);
        for (const other of boxes.slice(0, index)) expect(overlap(box, other)).toBe(0);
      }
    }),
    { seed: 1 },
  );
});
