// biome-ignore-all format: coordinates read best packed
// What is drawn in the picture to tell the player something: an aim, a threat, or where a patrol looks.
import { loop, paired, path, remembered, slice, times } from '../figures/parts.ts';
import { finished } from './kit/finished.ts';
import { line } from './kit/flats.ts';
import { faint } from './kit/moves.ts';

/** The side ahead of a cell, where the ground that a skill covers ends. */
export const borderFigure = remembered(() => finished('goal', [line(45, -45, 9, -45, 0, 45, 0, 45, 9)]));

/** Four corners round a monster of this height, in cells. */
export const sightsFigure = remembered((height: number) => {
  const [side, top] = [Math.max(42, height * 46), height * 92 + 6];
  return finished('goal', paired(line(22, side - 13, top, side, top, side, top - 13), line(22, side - 13, 8, side, 8, side, 21)), 'fully');
});

/** An arrow on the floor, from the middle of a cell to the one `length` ahead. */
export const arrowFigure = remembered((length: number) =>
  finished('goal', paired(path([0, 20, 0], [7, 20, 0], [7, length * 100 - 34, 0], [22, length * 100 - 34, 0], [0, length * 100, 0]))));

/** Barbed bars that stand round the party when its own cell is marked, since it cannot see the floor there. */
export const perilFigure = remembered(() =>
  finished('danger', paired(line(-48, 46, 0, 46, 84), line(-48, ...times(13, (barb) => [barb % 2 ? 41 : 46, barb * 7]).flat())), 'fully'));

/** A beam from a patrol's eyes to the end of the `length` cells that it watches. */
export const gazeFigure = remembered((length: number) =>
  finished('sun', faint(paired(times(length + 1, (cell) => path([3, 16, 70], [42, cell * 100 + (cell ? 42 : 58), 0]))))));

/** A cell that a patrol watches, with the way that it looks. */
export const watchedFigure = remembered(() =>
  finished('sun', [loop(...slice(42, -42, 42, 0)), ...[-28, 2].map((y) => path([-26, y, 0], [0, y + 26, 0], [26, y, 0]))]));
