import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviveDungeon } from '../../../src/maze/dungeon.ts';
import { Floor } from '../../../src/maze/floor.ts';
import { DIRECTIONS, HEADINGS, turned } from '../../../src/maze/heading.ts';
import { draw } from '../../support/draw.ts';
import { allCells, wallsAsText } from '../../support/survey.ts';

const FURNISHED = '+-+-+\n|>Dp|\n+ + +\n|~|G|\n+-+-+';
const LEGEND = { p: { kind: 'pit' } };

test('outside the map is wall, and holds nothing', () => {
  const [floor] = draw('.p\np.', LEGEND).floors;
  for (const [x, y] of [
    [-1, 1],
    [2, 0],
    [0, -1],
    [0, 2],
  ]) {
    expect([floor.isSolid(x, y), floor.featureAt(x, y), floor.isDark(x, y)]).toEqual([
      true,
      undefined,
      false,
    ]);
    expect(HEADINGS.map((heading) => floor.sideAt(x, y, heading))).toEqual(Array(4).fill('wall'));
  }
});

test('after any edits, neighbours agree on the side between them, and rock has only walls', () => {
  const coordinate = fc.integer({ min: -1, max: 3 });
  const change = fc.constantFrom(true, false, 'open', 'wall', { kind: 'door' }, { kind: 'secret' });
  const edits = fc.array(fc.tuple(coordinate, coordinate, fc.constantFrom(...HEADINGS), change), {
    size: 'medium',
  });
  const property = fc.property(fc.constantFrom('block', 'thin'), edits, (walls, list) => {
    const floor = Floor.closed(3, 3, walls);
    for (const [x, y, heading, to] of list) {
      if (typeof to === 'boolean') floor.setSolid(x, y, to);
      else floor.setSide(x, y, heading, to);
    }
    for (const { x, y } of allCells(floor)) {
      for (const { heading, dx, dy } of DIRECTIONS) {
        const side = floor.sideAt(x, y, heading);
        expect(floor.sideAt(x + dx, y + dy, turned(heading, 2))).toBe(side);
        if (floor.isSolid(x, y) || floor.isSolid(x + dx, y + dy)) expect(side).toBe('wall');
        else if (walls === 'block') expect(side).not.toBe('wall');
      }
    }
    for (const { x, y, side, door } of floor.doors()) expect(floor.sideAt(x, y, side)).toBe(door);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test('a floor made from its blocks is the same as one dug block by block', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 5 }),
    fc.array(fc.nat(2), { minLength: 25 }),
    (width, solids) => {
      const dug = Floor.closed(width, 6 - width, 'block');
      for (const [index, { x, y }] of allCells(dug).entries()) dug.setSolid(x, y, solids[index] !== 0);
      expect(wallsAsText(Floor.fromSolids(width, 6 - width, solids))).toBe(wallsAsText(dug));
    },
  );
  fc.assert(property, { seed: 2 });
});

test('rock swallows the doors and the feature of its cell, and a clone keeps them', () => {
  const [floor] = draw(FURNISHED, LEGEND).floors;
  const clone = floor.clone();
  floor.setSolid(1, 0, true);
  expect([floor.doors(), floor.features()]).toEqual([[], []]);
  expect(clone).toEqual(draw(FURNISHED, LEGEND).floors[0]);
});

test('a dungeon survives the trip to a worker', () => {
  const dungeon = draw(FURNISHED, LEGEND);
  expect(reviveDungeon(structuredClone(dungeon))).toStrictEqual(dungeon);
});
