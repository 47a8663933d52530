import { expect, test } from 'vitest';
import { cellAt, pixelOf, windowOverAll, windowOverKnown } from '../../../src/render/map/window.ts';

const floor = { width: 20, height: 20 };
const screen = { width: 344, height: 400 };
const inCorner = ({ x, y }) => x >= 16 && y < 4;

test('a young map is drawn large enough to tap, with its known cells in view', () => {
  const window = windowOverKnown(floor, inCorner, { x: 17, y: 1 }, screen);
  expect(window.cellSize).toBeGreaterThanOrEqual(44);
  expect(cellAt(window, { x: 0, y: 0 }).x).toBeLessThan(16);
  expect(pixelOf(window, { x: 20, y: 4 }).x).toBeLessThanOrEqual(screen.width);
});

test('the map draws back to keep a far cursor in view, as far as the whole floor', () => {
  expect(windowOverKnown(floor, inCorner, { x: 0, y: 19 }, screen)).toEqual(windowOverAll(floor, screen));
});
