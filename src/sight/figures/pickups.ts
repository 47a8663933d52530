import type { ItemKind, KeyKind } from '../../maze/features.ts';
import { EMBLEMS } from '../emblems.ts';
import type { Point } from '../space.ts';
import {
  type Figure,
  figure,
  hull,
  lathe,
  limb,
  loop,
  type Part,
  paired,
  path,
  plate,
  remembered,
  ring,
  shifted,
  slice,
  styled,
  swung,
  times,
} from './parts.ts';

/** A key's emblem, upright and facing ahead. */
export function emblem(key: KeyKind, radius: number, [x, y, z]: Point): Part[] {
  return EMBLEMS[key].map((outline) =>
    loop(...outline.map(([u, v]): Point => [x - u * radius, y, z + v * radius])),
  );
}

/** A faint ring on the ground says which cell a floating thing is in. */
const FOOTING = styled({ weight: 0.4 }, loop(...ring(10, 0.14, [0, 0, 0])));

export const keyFigure = remembered((key: KeyKind) =>
  figure(
    key,
    emblem(key, 0.085, [0, 0, 0.42]),
    path([0, 0, 0.345], [0, 0, 0.14], [-0.06, 0, 0.14], [-0.06, 0, 0.17]),
    path([0, 0, 0.21], [-0.045, 0, 0.21]),
    FOOTING,
  ),
);

// biome-ignore format: coordinates read best packed
const ITEMS: Readonly<Record<ItemKind, () => Figure>> = {
  gold: () => figure('treasure', swung(0.5,
    hull(...slice(0.14, -0.09, 0.09, 0), ...slice(0.14, -0.09, 0.09, 0.11)),
    hull(...slice(0.14, -0.09, 0.09, 0.11), ...slice(0.14, -0.05, 0.05, 0.175)),
    loop([-0.022, 0.092, 0.11], [0.022, 0.092, 0.11], [0.022, 0.092, 0.06], [-0.022, 0.092, 0.06]),
    paired(path([0.09, 0.092, 0], [0.09, 0.092, 0.11], [0.09, 0.052, 0.177])))),
  gem: () => figure('treasure', lathe(6, [0, 0.13], [0.11, 0.27], [0.06, 0.33]), FOOTING),
  oil: () => figure('supply',
    lathe(6, [0.05, 0], [0.105, 0.15], [0.035, 0.25]), lathe(6, [0.035, 0.25], [0.055, 0.3]),
    paired(path([0.045, 0, 0.275], [0.12, 0, 0.27], [0.13, 0, 0.21], [0.1, 0, 0.16]))),
  potion: () => figure('supply',
    lathe(4, [0.13, 0], [0.035, 0.19]), lathe(4, [0.035, 0.19], [0.035, 0.27]),
    styled({ ink: 'danger' }, path([-0.03, 0.07, 0.07], [0.03, 0.07, 0.07]), path([0, 0.081, 0.04], [0, 0.06, 0.1]))),
  flare: () => figure('supply',
    limb([0.04, 0, 0.04], [-0.02, 0, 0.28], 0.028),
    styled({ ink: 'treasure' }, times(5, (ray) => {
      const [dx, dz] = [Math.sin(ray * 0.7 - 1.6), Math.cos(ray * 0.7 - 1.6)];
      return path([-0.025 + dx * 0.035, 0, 0.3 + dz * 0.035], [-0.025 + dx * 0.09, 0, 0.3 + dz * 0.09]);
    })), FOOTING),
  bell: () => figure('supply',
    lathe(8, [0.11, 0.12], [0.07, 0.17]), lathe(8, [0.07, 0.17], [0.055, 0.27], [0, 0.3]),
    loop([0, 0, 0.3], [0.025, 0, 0.33], [0, 0, 0.36], [-0.025, 0, 0.33]), lathe(4, [0, 0.06], [0.025, 0.085], [0, 0.12]), FOOTING),
  blade: () => figure('magic',
    plate([0, 0, 0.02], [0.03, 0, 0.08], [0.03, 0, 0.36], [-0.03, 0, 0.36], [-0.03, 0, 0.08]), path([0, 0.002, 0.02], [0, 0.002, 0.36]),
    limb([-0.09, 0, 0.372], [0.09, 0, 0.372], 0.016), limb([0, 0, 0.385], [0, 0, 0.49], 0.016, 0.022), FOOTING),
  heart: () => figure('danger',
    paired(plate([0, 0, 0.15], [0.11, 0, 0.28], [0.115, 0, 0.34], [0.07, 0, 0.38], [0.025, 0, 0.37], [0, 0, 0.33])), FOOTING),
  chart: () => figure('magic',
    plate([-0.11, 0, 0.17], [0.11, 0, 0.17], [0.11, 0, 0.35], [-0.11, 0, 0.35]), paired(limb([0.125, 0, 0.145], [0.125, 0, 0.375], 0.02)),
    shifted([0, 0.002, 0], path([0.07, 0, 0.2], [0.07, 0, 0.26], [0, 0, 0.26], [0, 0, 0.3], [-0.04, 0, 0.3]),
      path([-0.05, 0, 0.28], [-0.09, 0, 0.32]), path([-0.05, 0, 0.32], [-0.09, 0, 0.28])), FOOTING),
};

export const itemFigure = remembered((item: ItemKind) => ITEMS[item]());

/** A great crystal between two rings, as tall as the corridor so that it is seen from afar. */
export const goalFigure = remembered(() =>
  figure(
    'goal',
    swung(0.3, lathe(6, [0, 0.16], [0.16, 0.42], [0, 0.68])),
    styled(
      { weight: 0.6 },
      [0, 0.838].flatMap((z) => [0.3, 0.22].map((radius) => loop(...ring(16, radius, [0, 0, z])))),
      path([0, 0, 0], [0, 0, 0.11]),
      path([0, 0, 0.73], [0, 0, 0.838]),
    ),
  ),
);
