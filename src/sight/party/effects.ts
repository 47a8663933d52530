// biome-ignore-all format: coordinates read best packed
// What a fight draws in passing. `share` is how far along each is, from 0 to 1.
import { type Figure, loop, type Part, paired, path, remembered, ring, shifted, times, warped } from '../figures/parts.ts';
import type { Ink } from '../ink.ts';
import { centreOf, clamp, type Point } from '../space.ts';
import { finished } from './kit/finished.ts';
import { circle, line, rays, shape } from './kit/flats.ts';
import { placed, scaled, sinCos } from './kit/moves.ts';
import { traced } from './kit/traced.ts';

/** Far enough toward the viewer to be clear of the monster in the cell. */
const IN_FRONT = 44;

/** A crescent that is drawn from one end and then wiped from the same end. */
function crescent(share: number, length: number): Part {
  const [tail, head] = [clamp(share * 2 - 1), clamp(share * 2.4)];
  const edge = (bulge: number): Point[] => times(7, (step) => {
    const along = tail + ((head - tail) * step) / 6;
    return [Math.sin(along * Math.PI) * length * (0.12 + bulge * Math.sin((step * Math.PI) / 6)), 0, (0.5 - along) * length];
  });
  return path(...edge(0), ...edge(0.06).reverse());
}

/** A blade's stroke across a monster. `lean` is in degrees. */
export function slashFigure(share: number, lean: number, ink: Ink): Figure {
  return finished(ink, placed([0, IN_FRONT, 40], lean, crescent(share, 62)), 'fully');
}

/** Claw marks before the party's eyes. `side` is -1 on its left, 1 on its right, and 0 ahead. */
export function clawFigure(share: number, side: number): Figure {
  const marks = times(3, (claw) => shifted([claw * 4 - 4, 0, 0], crescent(share, 26))).flat();
  return finished('danger', placed([side * -27, -4, 36], side < 0 ? -28 : 28, marks), 'fully');
}

export function sparkFigure(share: number, ink: Ink, size = 30): Figure {
  return finished(ink, rays([0, IN_FRONT, 38], 9, size * share ** 1.5, size * Math.sqrt(share)), 'fully');
}

/** An icon that swells and rises from a cell, once at each offset from its middle. */
export function signFigure(share: number, icon: string, ink: Ink, offsets: readonly number[] = [0]): Figure {
  const sign = scaled(1 + Math.sqrt(share) * 1.7, traced(icon));
  return finished(ink, offsets.flatMap((x) => shifted([x, IN_FRONT - 10, 22 + share * 22], sign)), 'fully');
}

/** An icon held up on either hand, as when the party guards. Before a monster it would seem the monster's own. */
export function emblemFigure(share: number, icon: string, ink: Ink): Figure {
  return finished(ink, paired(placed([23, -4, 32 + share * 6], 0, scaled(0.6 + Math.sqrt(share) * 0.4, traced(icon)))), 'fully');
}

/** One great stroke across the whole view. */
export function sweepFigure(share: number, ink: Ink): Figure {
  return finished(ink, times(3, (edge) => placed([0, -4, 38 + edge * 3], 98, crescent(share, 110 - edge * 18))).flat(), 'fully');
}

/** Curls of wind that rush away from the eye. */
export function windFigure(share: number, ink: Ink): Figure {
  const curls = times(8, (index) => path(...times(12, (step): Point => {
    const [sin, cos] = sinCos(index * 45 + step * 13 + share * 150);
    return [sin * (44 - step), share * 120 + step * 7 - 30, 42 + cos * (32 - step)];
  })));
  return finished(ink, curls);
}

/** Billows that rise from a cell. */
export function cloudFigure(share: number, ink: Ink): Figure {
  const billow = shape(0, ...times(28, (step) => sinCos((step * 360) / 28).map((axis) => axis * (8 + 2.4 * Math.abs(Math.sin((step * Math.PI) / 4))))).flat());
  return finished(ink, times(3, (index) => placed([index * 30 - 30, IN_FRONT, 10 + (index % 2) * 16 + share * 26], index * 20, scaled(0.7 + share * 1.4, billow))).flat(), 'fully');
}

/** A chain that flies out for `length` cells with a hook on its end, and comes back. */
export function chainFigure(share: number, length: number, ink: Ink): Figure {
  const out = Math.min(share * 3, 1, (1 - share) * 2.5);
  const at = (part: number): Point => [-32 * (1 - part), part * (length * 100 - IN_FRONT), 22 + part * 16];
  const links = times(14, (link) => circle(at(out * (link / 14) ** 1.6), link % 2 ? 1.6 : 3, 2.2));
  return finished(ink, [path(at(0), at(out)), ...links, ...shifted(at(out), paired(line(0, 0, 14, 0, -8, 7, -12, 13, -6, 13, 3, 9, -1)))]);
}

/** Light that breaks from below, where the heroes stand. */
export function dawnFigure(share: number): Figure {
  return finished('treasure', rays([0, -4, 8], 13, 10 + share * 26, 24 + Math.sqrt(share) * 40, 170), 'fully');
}

/** A honeycomb that spreads across the view. */
export function wardFigure(share: number): Figure {
  const comb = times(45, (index): Point => [((index % 9) - 4) * 10.5, -4, 42 + (Math.floor(index / 9) - 2) * 12 + (index % 9 % 2) * 6]);
  const lit = comb.filter(([x, , z]) => Math.abs(Math.hypot(x, z - 42) - 12 - share * 34) < 9);
  return finished('supply', lit.flatMap((centre) => shifted(centre, shape(0, -6, 0, -3, 5.2, 3, 5.2, 6, 0, 3, -5.2, -3, -5.2))), 'fully');
}

/** Small crosses that drift up. */
export function healingFigure(share: number, isOnParty: boolean): Figure {
  const crosses = times(6, (index) => shifted([index * 11 - 27, isOnParty ? -4 : IN_FRONT, 18 + ((index * 7) % 5) * 5 + share * 24], line(0, -2.4, 0, 2.4, 0), line(0, 0, -2.4, 0, 2.4)));
  return finished('leaf', crosses.flat(), 'fully');
}

/** Rings that run out over the floor and through the air, as far as `reach` cells. */
export function waveFigure(share: number, reach: number, ink: Ink): Figure {
  return finished(ink, [0, 14, 28].map((z) => loop(...ring(24, (share * (reach + 0.4) * 100 + 20) * (1 - z / 200), [0, 0, z]))));
}

/** The floor of a cell bursts up. */
export function eruptionFigure(share: number, ink: Ink): Figure {
  const height = Math.sin(Math.sqrt(share) * Math.PI) * 34;
  const corners = ring(20, 26 + share * 16, [0, 0, 0]);
  return finished(ink, [loop(...corners.map(([x, y], index): Point => (index % 2 ? [x * 1.1, y * 1.1, height] : [x, y, 0])))]);
}

/** A missile that flies ahead for `length` cells. It starts to one side, so that it is not seen end on. */
export function boltFigure(share: number, length: number, ink: Ink, { from = 0, to = 0, arc = 0 }): Figure {
  const at = (part: number): Point => {
    const lift = arc * Math.sin(part * Math.PI);
    return [from + (to - from) * part + lift * 0.7, length * 100 * part, 34 + lift - (arc ? part * 24 : 0)];
  };
  const head = arc ? [circle([0, 0, 0], 9), ...rays([0, 0, 0], 8, 11, 16)] : [shape(0, 0, 6, 6, 0, 0, -6, -6, 0), ...rays([0, 0, 0], 4, 6, 14)];
  const trail = (side: number): Part => path(...times(7, (step) => {
    const [x, y, z] = at(share * (1 - step / 7));
    return [x, y, z + side * (3 - step / 2)] as const;
  }));
  return finished(ink, [...shifted(at(share), head), trail(1), trail(-1)]);
}

/** Hoops that rush down a lane of `length` cells. */
export function beamFigure(share: number, length: number, ink: Ink): Figure {
  const end = clamp(share * 2.5) * length * 100;
  const hoops = times(Math.ceil(end / 40), (hoop) => circle([0, end - hoop * 40, 34], 13 * (1.2 - share)));
  const rails = times(3, (rail) => {
    const [sin, cos] = sinCos(rail * 120 + share * 200);
    return path([sin * 5, 0, 34 + cos * 5], [sin * 9, end, 34 + cos * 9]);
  });
  return finished(ink, [...hoops, ...rails]);
}

/** A figure falls to pieces. */
export function shattered({ parts, ...figure }: Figure, share: number): Figure {
  const scatter = (part: Part): Part[] => {
    const [cx, cy, cz] = centreOf(part.points);
    const [size, spread] = [1 - share * 0.6, 1 + Math.sqrt(share) * 1.7];
    const height = Math.max(0, cz + (cz - 0.2) * share - share * share * 0.7);
    return warped(([x, y, z]) => [cx * spread + (x - cx) * size, cy + (y - cy) * size, height + (z - cz) * size], part);
  };
  return { ...figure, parts: parts.flatMap(scatter) };
}

export const sporesFigure = remembered(() =>
  finished('star', [circle([0, 0, 20], 15, 13), ...rays([0, 0, 20], 10, 17, 23), ...times(9, (spore) => placed([0, 0, 20], spore * 25 - 100, circle([0, 0, 30 + (spore % 3) * 6], 1.8))).flat()], 'fully'));
