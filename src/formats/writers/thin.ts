// Posts and bars, three characters to a cell, as micromouse builders keep their mazes.
import { COMPASS } from '../../maze/heading.ts';
import type { Plan } from './plan.ts';

const CELLS = ['   ', '###', ' S ', ' G ', ' * '];

export function drawThin({ floor, looks }: Plan, post: string): string {
  const { width, height } = floor;
  const line = (part: (x: number) => string, end: string): string =>
    `${Array.from({ length: width }, (_, x) => part(x)).join('')}${end}\n`;
  const [gap, bar] = [`${post}   `, `${post}---`];
  const above = (y: number): string => line((x) => (floor.exitsAt(x, y) & COMPASS.N.bit ? gap : bar), post);
  const through = (y: number): string =>
    line((x) => (floor.exitsAt(x, y) & COMPASS.W.bit ? ' ' : '|') + CELLS[looks[y * width + x]], '|');
  return Array.from({ length: height }, (_, y) => above(y) + through(y)).join('') + above(height);
}
