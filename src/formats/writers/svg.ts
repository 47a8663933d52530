// A sheet to print: every floor, one below another, black on white.
import type { Dungeon } from '../../maze/dungeon.ts';
import { routeLegs } from '../../solve/route.ts';
import { escaped } from './markup.ts';
import type { WriteOptions } from './plan.ts';
import { drawFloor } from './svg-floor.ts';

/** The width of a sheet of A4 or Letter within its margins. */
const SHEET_MILLIMETRES = 190;
const MAX_CELL_MILLIMETRES = 10;
/** In cells. */
const HEADING_HEIGHT = 2;

export function writeSvg(dungeon: Dungeon, { solution }: WriteOptions): string {
  const { floors, title } = dungeon;
  const route = (solution && routeLegs(dungeon)) || [];
  const width = floors.reduce((most, floor) => Math.max(most, floor.width), 0) + 2;
  let top = 1;
  const heading = (text: string): string => {
    const size = Math.min(1, (width * 1.5) / text.length).toFixed(2);
    top += HEADING_HEIGHT;
    return `<text x="${width / 2}" y="${top - 0.7}" font-size="${size}">${escaped(text)}</text>`;
  };
  const body = [
    ...(title ? [heading(title)] : []),
    ...floors.flatMap((floor, level) => {
      const name = floors.length > 1 ? [heading(String(level + 1))] : [];
      const group = [`<g transform="translate(1 ${top})">`, ...drawFloor(dungeon, level, route), '</g>'];
      top += floor.height + 1;
      return [...name, ...group];
    }),
  ];
  const scale = Math.min(MAX_CELL_MILLIMETRES, SHEET_MILLIMETRES / width);
  const size = `width="${(width * scale).toFixed(1)}mm" height="${(top * scale).toFixed(1)}mm"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${top}" ${size} font-family="sans-serif" font-weight="bold" text-anchor="middle">`,
    `<title>${escaped(title || 'Wirecrawl')}</title>`,
    `<rect width="${width}" height="${top}" fill="#fff"/>`,
    ...body,
    '</svg>\n',
  ].join('\n');
}
