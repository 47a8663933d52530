// Faint stonework that gives each theme's walls a character, and a player something to steer by.
import type { Theme } from '../../maze/features.ts';
import type { Point } from '../space.ts';
import {
  type Figure,
  figure,
  loop,
  type Part,
  paired,
  path,
  remembered,
  shifted,
  styled,
  times,
} from './parts.ts';

/** Dimmer than a seam, so that it never gets in the way of counting cells. */
const WEIGHT = 0.3;

function at(x: number, z: number): Point {
  return [x, 0.498, z];
}

function band(z: number): Part {
  return path(at(-0.5, z), at(0.5, z));
}

function block(x: number, z: number, width: number, height: number): Part {
  return loop(at(x, z), at(x + width, z), at(x + width, z + height), at(x, z + height));
}

function zigzag(teeth: number, z: number, height: number): Part {
  return path(...times(2 * teeth + 1, (index) => at(index / teeth / 2 - 0.5, z + (index % 2) * height)));
}

/** The upper half of a circle, from right to left. */
function arch(x: number, z: number, radius: number): Point[] {
  return times(7, (index) =>
    at(x + Math.cos((index * Math.PI) / 6) * radius, z + Math.sin((index * Math.PI) / 6) * radius),
  );
}

function bricks(x: number, z: number): Part[] {
  return [block(x, z, 0.16, 0.07), block(x + 0.16, z, 0.16, 0.07), block(x + 0.08, z + 0.07, 0.16, 0.07)];
}

function niche(z: number): Part {
  return loop(
    at(-0.34, z),
    at(0.34, z),
    at(0.34, z + 0.09),
    at(0.27, z + 0.14),
    at(-0.27, z + 0.14),
    at(-0.34, z + 0.09),
  );
}

function skull(x: number, z: number): Part[] {
  const head = loop(
    at(-0.025, 0),
    at(0.025, 0),
    at(0.025, 0.025),
    ...arch(0, 0.055, 0.045),
    at(-0.025, 0.025),
  );
  return shifted([x, 0, z], head, paired(block(0.01, 0.043, 0.018, 0.018)));
}

function chain(x: number, links: number): Part[] {
  return times(links, (link) => {
    const top = 0.72 - link * 0.05;
    return loop(at(x, top), at(x + 0.014, top - 0.03), at(x, top - 0.06), at(x - 0.014, top - 0.03));
  });
}

/** What runs along every wall, and the ornaments of which each wall has one. */
const STONEWORK: Readonly<Record<Theme, () => { trim: Part[]; ornaments: Part[][] }>> = {
  cellars: () => ({
    trim: [],
    ornaments: [
      bricks(-0.4, 0.14),
      bricks(0.06, 0.56),
      [...bricks(-0.36, 0.49), block(0.2, 0.14, 0.16, 0.07)],
      [...bricks(0.04, 0.21), block(-0.34, 0.63, 0.16, 0.07)],
      [block(-0.2, 0.35, 0.16, 0.07)],
    ],
  }),
  catacombs: () => ({
    trim: [],
    ornaments: [
      [niche(0.2), niche(0.5)],
      [niche(0.2), niche(0.5), ...skull(-0.2, 0.5)],
      [niche(0.5)],
      [niche(0.2), ...skull(0.18, 0.2)],
      [],
    ],
  }),
  cisterns: () => ({
    trim: [zigzag(5, 0.12, 0.018)],
    ornaments: [
      [
        loop(...arch(0, 0.5, 0.1)),
        path(at(0, 0.5), at(0, 0.6)),
        ...paired(path(at(0.05, 0.5), at(0.05, 0.586))),
      ],
      times(3, (drip) =>
        path(at(0.16 + drip * 0.06, 0.84), at(0.16 + drip * 0.06, 0.66 - (drip % 2) * 0.13)),
      ),
      [],
      [],
    ],
  }),
  forge: () => ({
    trim: [band(0.72), zigzag(3, 0.72, 0.12)],
    ornaments: [
      chain(-1 / 6, 6),
      [...chain(1 / 6, 4), ...chain(0.3, 2)],
      [block(-0.15, 0.12, 0.3, 0.16), ...times(3, (slat) => block(-0.11 + slat * 0.09, 0.15, 0.04, 0.1))],
      [],
      [],
    ],
  }),
  sanctum: () => ({
    trim: [band(0.08), band(0.76)],
    ornaments: [
      paired(loop(at(0.12, 0.3), at(0.24, 0.3), at(0.24, 0.54), at(0.18, 0.65), at(0.12, 0.54))),
      paired(path(at(0, 0.6), at(0.03, 0.47), at(0.12, 0.44), at(0.03, 0.41), at(0, 0.28))),
      [],
    ],
  }),
};

/** A multiple of each theme's number of ornaments. */
export const MASONRY_VARIANTS = 60;

/** Stands at the cell's centre, facing the wall. With no `variant` it leaves the middle of the wall clear. */
export const masonryFigure = remembered((theme: Theme, variant?: number): Figure => {
  const { trim, ornaments } = STONEWORK[theme]();
  const ornament = variant === undefined ? [] : ornaments[variant % ornaments.length];
  return figure('wall', styled({ weight: WEIGHT }, trim, ornament));
});
