import { expect, test } from 'vitest';
import { THEMES } from '../../../src/maze/features.ts';
import { AFFLICTIONS, AILMENTS } from '../../../src/rules/party/content/afflictions.ts';
import { CLASS_NAMES } from '../../../src/rules/party/content/classes.ts';
import { GEAR_NAMES } from '../../../src/rules/party/content/gear.ts';
import { MONSTER_NAMES, MONSTERS } from '../../../src/rules/party/content/monsters.ts';
import { lensFor } from '../../../src/sight/camera.ts';
import { paletteFor, shade } from '../../../src/sight/palette.ts';
import { partyFigureOf } from '../../../src/sight/party/features.ts';
import { BODIES, foeFigure } from '../../../src/sight/party/foes.ts';
import { gearPath } from '../../../src/sight/party/gear.ts';
import { heightOf } from '../../../src/sight/party/kit/finished.ts';
import { linesOf } from '../../../src/sight/party/likeness.ts';
import { MARKS, marksFigure } from '../../../src/sight/party/marks.ts';
import { PORTRAITS } from '../../../src/sight/party/portraits.ts';
import { everlampFigure } from '../../../src/sight/party/props.ts';
import { PARTY_WALLS } from '../../../src/sight/party/walls.ts';
import { pictureOf } from '../../../src/sight/picture.ts';
import { WALL_HEIGHT } from '../../../src/sight/space.ts';
import { stanceOf } from '../../../src/sight/viewpoint.ts';
import { draw } from '../../support/draw.ts';

const BOSSES = MONSTER_NAMES.filter((name) => MONSTERS[name].secondPhase);

function look(feature = { kind: 'camp' }, scene = {}) {
  const dungeon = draw('...\n...\n.f.\n.^.', { f: feature });
  const camera = { stance: stanceOf(dungeon.start), lens: lensFor(16 / 9), depth: 4, style: 'full' };
  return pictureOf({ dungeon, floor: 0, ...scene }, camera).filter(({ ink }) => ink !== 'wall');
}

/** The squares of a coarse grid that a figure's lines cross, whatever their colour. A wall is 17 squares high. */
function squaresOf(figure) {
  const squares = new Set();
  for (const { x1, y1, x2, y2 } of linesOf(figure)) {
    for (let share = 0; share <= 1; share += 1 / 32)
      squares.add(
        `${Math.floor((x1 + (x2 - x1) * share) * 50)},${Math.floor((y1 + (y2 - y1) * share) * 50)}`,
      );
  }
  return squares;
}

/** The share of their squares that two figures have in common. */
function overlap(one, other) {
  const shared = [...one].filter((square) => other.has(square)).length;
  return shared / (one.size + other.size - shared);
}

test('every monster, class, affliction and piece of gear has a drawing of its own', () => {
  expect(Object.keys(BODIES).sort()).toEqual([...MONSTER_NAMES].sort());
  expect(Object.keys(PORTRAITS).sort()).toEqual([...CLASS_NAMES].sort());
  expect(Object.keys(MARKS).sort()).toEqual([...AFFLICTIONS, ...AILMENTS].sort());
  expect(new Set([...GEAR_NAMES, 'unknown'].map(gearPath)).size).toBe(GEAR_NAMES.length + 1);
});

test('no two monsters are alike without their colours', () => {
  const drawn = MONSTER_NAMES.map((name) => [name, squaresOf(foeFigure(name, 'standing'))]);
  const alike = drawn.flatMap(([name, one], index) =>
    drawn
      .slice(0, index)
      .flatMap(([otherName, other]) => (overlap(one, other) > 0.6 ? `${name} ${otherName}` : [])),
  );
  expect(alike).toEqual([]);
});

test.each(MONSTER_NAMES)('the %s changes its shape to wind up and to rest', (name) => {
  const [standing, resting, striking] = ['standing', 'resting', 'striking'].map((posture) =>
    squaresOf(foeFigure(name, posture)),
  );
  expect(overlap(standing, striking)).toBeLessThan(0.6);
  expect(overlap(standing, resting)).toBeLessThan(0.6);
});

test.each(BOSSES)('the %s towers over the walls, and changes for its second phase', (name) => {
  const [first, second] = [1, 2].map((phase) => foeFigure(name, 'standing', phase));
  expect(heightOf(first)).toBeGreaterThan(WALL_HEIGHT * 1.35);
  expect(overlap(squaresOf(first), squaresOf(second))).toBeLessThan(0.8);
});

test.each(MONSTER_NAMES)('the %s is not edge on when it faces aside', (name) => {
  const widthAt = (angle) => {
    const across = linesOf(foeFigure(name, 'standing'), angle).map(({ x1 }) => x1);
    return Math.max(...across) - Math.min(...across);
  };
  expect(widthAt(Math.PI / 2)).toBeGreaterThan(widthAt(0) * 0.45);
});

test.each(THEMES)('in the %s, no monster or threat has the colour of the wall beside it', (theme) => {
  const palette = paletteFor('classic', theme, PARTY_WALLS);
  const parts = MONSTER_NAMES.flatMap((name) => foeFigure(name, 'standing').parts);
  for (const ink of new Set(['danger', ...parts.map((part) => part.ink ?? 'monster')]))
    for (const distance of [1.5, 2.5, 3.5, 4.5]) {
      const [own, wall] = [ink, 'wall'].map((one) => shade(palette, { ink: one, weight: 1 }, distance, 5));
      expect(Math.hypot(...own.map((channel, index) => channel - wall[index])), ink).toBeGreaterThan(65);
    }
});

test('a scene may stand its own prize at the goal', () => {
  const dungeon = draw('G\n.\n^');
  const camera = { stance: stanceOf(dungeon.start), lens: lensFor(1), depth: 4, style: 'full' };
  const shines = (prize) => pictureOf({ dungeon, floor: 0, prize }, camera).some(({ ink }) => ink === 'sun');
  expect([shines(undefined), shines(everlampFigure)]).toEqual([false, true]);
});

test('a resting mimic is a chest of gold, line for line, whichever way it faces', () => {
  const rounded = (lines) =>
    JSON.stringify(lines, (_, value) => (typeof value === 'number' ? value.toFixed(6) : value));
  const mimic = { x: 1.5, y: 2.5, angle: 1, figure: foeFigure('mimic', 'resting') };
  expect(rounded(look(undefined, { actors: [mimic] }))).toBe(rounded(look({ kind: 'item', item: 'gold' })));
});

test.each(MONSTER_NAMES)('a mark over the %s shows from the next cell', (name) => {
  const figure = foeFigure(name, 'standing');
  const at = { x: 1.5, y: 2.5, angle: Math.PI };
  const marks = { ...at, ink: 'flame', figure: marksFigure(['marked'], figure) };
  const lengthAmong = (actors) =>
    look(undefined, { actors }).reduce(
      (sum, l) => sum + (l.ink === 'flame' ? Math.hypot(l.x2 - l.x1, l.y2 - l.y1) : 0),
      0,
    );
  expect(lengthAmong([{ ...at, figure }, marks])).toBeGreaterThan(0.3);
});

test('the party’s features are drawn by a scene that has their figures, and actors stand in for foes', () => {
  const foe = { kind: 'foe', foe: 'imp', heading: 'S' };
  for (const feature of [foe, { kind: 'gear', gear: 'axe' }, { kind: 'camp' }, { kind: 'vault' }]) {
    expect(look(feature)).toEqual([]);
    expect(look(feature, { figureOf: partyFigureOf }).length).toBeGreaterThan(10);
    expect(look(feature, { figureOf: partyFigureOf, actors: [] }).length === 0).toBe(feature === foe);
  }
});
