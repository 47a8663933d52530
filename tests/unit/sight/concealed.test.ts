import { expect, test } from 'vitest';
import { lensFor } from '../../../src/sight/camera.ts';
import { isConcealed } from '../../../src/sight/party/concealed.ts';
import { stanceOf } from '../../../src/sight/viewpoint.ts';
import { draw } from '../../support/draw.ts';

/** The top row of the drawing, with `x` where a monster would be concealed. */
function topRowOf(drawing, opening = 1) {
  const dungeon = draw(drawing);
  const scene = { dungeon, floor: 0, doorLook: () => ({ opening, isSolved: false }) };
  const camera = { stance: stanceOf(dungeon.start), lens: lensFor(16 / 9), depth: 6, style: 'full' };
  return Array.from({ length: dungeon.floors[0].width }, (_, x) =>
    isConcealed(scene, camera, { x: x + 0.5, y: 0.5 }) ? 'x' : '.',
  ).join('');
}

const DOORWAY = `
  +-+-+-+
  |. . .|
  + + + +
  |. . .|
  +-+D+-+
  |. . .|
  + + + +
  |. ^ G|
  +-+-+-+`;

test('nothing is concealed in an open hall', () => {
  expect(topRowOf('.....\n.....\n.....\n..^.G')).toBe('.....');
});

test('a pillar conceals what is behind it', () => {
  expect(topRowOf('.....\n...#.\n.....\n..^.G')).toBe('...xx');
});

test('a door frame conceals what a gap of a whole cell would show', () => {
  expect(topRowOf(DOORWAY.replace('D', ' '))).toBe('...');
  expect(topRowOf(DOORWAY)).toBe('x.x');
});

test('a shut door conceals everything', () => {
  expect(topRowOf(DOORWAY, 0)).toBe('xxx');
});
