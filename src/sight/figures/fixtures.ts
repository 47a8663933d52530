// What is built into a cell. Each faces the way that it is entered from.
import type { LandmarkKind } from '../../maze/features.ts';
import { type Point, WALL_HEIGHT } from '../space.ts';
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
  symmetric,
  times,
} from './parts.ts';

const STAIRWELL = slice(0.3, -0.44, 0.4, 0);

/** An arrow that hangs in the air; `tip` is above or below `z`. */
function chevrons(z: number, tip: number): Part[] {
  return times(2, (row) =>
    path([-0.09, 0, z + row * tip], [0, 0, z + (row + 1.2) * tip], [0.09, 0, z + row * tip]),
  );
}

export const stairsDownFigure = remembered(() => {
  const edge = (tread: number): Point => [0.3, 0.4 - tread * 0.14, -tread * 0.028];
  return figure(
    'goal',
    loop(...STAIRWELL),
    styled(
      { hole: STAIRWELL, weight: 0.8 },
      times(6, (tread) => path(edge(tread + 1), [-0.3, edge(tread + 1)[1], edge(tread + 1)[2]])),
      paired(path(...times(7, edge)), path([0.3, -0.44, 0], [0.3, -0.44, -0.5])),
    ),
    paired(
      path([0.3, 0.4, 0], [0.3, 0.4, 0.3], [0.3, -0.44, 0.06], [0.3, -0.44, 0]),
      path([0.3, 0.12, 0], [0.3, 0.12, 0.22]),
      path([0.3, -0.16, 0], [0.3, -0.16, 0.14]),
    ),
    chevrons(0.6, -0.06),
  );
});

export const stairsUpFigure = remembered(() => {
  const rise = WALL_HEIGHT / 7;
  const tread = (index: number): Part => {
    const front = 0.36 - index * 0.115;
    return hull(
      ...slice(0.28, front - 0.115, front, index * rise),
      ...slice(0.28, front - 0.115, front, (index + 1) * rise),
    );
  };
  return figure('door', times(7, tread), loop(...slice(0.3, -0.46, 0.2, WALL_HEIGHT)));
});

/** A round shaft whose rings run down out of sight. */
export const chuteFigure = remembered(() => {
  const rim = ring(12, 0.36, [0, 0, 0]);
  return figure(
    'magic',
    loop(...rim),
    styled(
      { hole: rim, weight: 0.7 },
      times(4, (level) => loop(...ring(12, 0.34 - level * 0.03, [0, 0, -0.05 - level * 0.06]))),
      rim.map(([x, y]) => path([x, y, 0], [x * 0.6, y * 0.6, -0.3])),
    ),
  );
});

/** A square hole with spikes that just clear the floor. */
export const pitFigure = remembered(() => {
  const rim = slice(0.34, -0.34, 0.34, 0);
  const spikes = ring(5, 0.2, [0, 0, 0]);
  return figure(
    'danger',
    styled(
      { weight: 0.7 },
      loop(...rim),
      spikes.map(([x, y]) => path([x - 0.015, y, 0], [x, y, 0.07], [x + 0.015, y, 0])),
    ),
    styled(
      { hole: rim, weight: 0.55 },
      rim.map(([x, y]) => path([x, y, 0], [x, y, -0.5])),
      spikes.flatMap(([x, y]) =>
        [-1, 1].map((side) => path([x + side * 0.015, y, 0], [x + side * 0.06, y, -0.22])),
      ),
    ),
  );
});

/** A star in a circle, with motes rising from it. */
export const teleporterFigure = remembered(() => {
  const tips = ring(5, 0.34, [0, 0, 0]);
  return figure(
    'magic',
    loop(...ring(20, 0.34, [0, 0, 0])),
    loop(...times(5, (tip) => tips[(tip * 2) % 5])),
    styled(
      { weight: 0.6 },
      ring(9, 0.3, [0, 0, 0]).flatMap(([x, y], mote) =>
        times(2, (level) => {
          const z = 0.06 + level * 0.26 + ((mote * 4) % 9) * 0.028;
          return path([x, y, z], [x, y, z + 0.07 - level * 0.035]);
        }),
      ),
    ),
  );
});

/** A faint whorl worn into the floor: the only warning. */
export const spinnerFigure = remembered(() => {
  const arm = path(
    ...times(
      8,
      (step): Point => [Math.sin(step * 0.42) * step * 0.055, Math.cos(step * 0.42) * step * 0.055, 0],
    ),
  );
  return figure(
    'wall',
    styled({ weight: 0.7 }, times(4, (quarter) => swung((quarter * Math.PI) / 2, arm)).flat()),
  );
});

/** A plaque on the wall ahead, with lines of script. */
export const messageFigure = remembered(() => {
  const onWall = (x: number, z: number): Point => [x, 0.497, z];
  const words = (row: number): Part[] =>
    times(3, (word) => {
      const start = -0.16 + word * 0.115;
      return path(
        onWall(start, 0.55 - row * 0.05),
        onWall(start + 0.05 + ((row + word * 2) % 3) * 0.02, 0.55 - row * 0.05),
      );
    });
  return figure(
    'door',
    loop(onWall(-0.21, 0.39), onWall(0.21, 0.39), onWall(0.21, 0.61), onWall(-0.21, 0.61)),
    styled({ weight: 0.7 }, times(3, words).flat()),
  );
});

// biome-ignore format: coordinates read best packed
const LANDMARKS: Readonly<Record<LandmarkKind, () => Figure>> = {
  fountain: () => figure('door',
    lathe(8, [0.28, 0], [0.32, 0.12]), loop(...ring(8, 0.27, [0, 0, 0.122])), lathe(4, [0.05, 0.12], [0.035, 0.3]), lathe(8, [0.04, 0.3], [0.13, 0.36]),
    styled({ ink: 'supply', weight: 0.7 }, times(6, (jet) => swung(jet * 1.047 + 0.3,
      path([0, 0, 0.36], [0, 0.04, 0.54], [0, 0.1, 0.58], [0, 0.17, 0.5], [0, 0.22, 0.32], [0, 0.24, 0.125]))).flat())),
  statue: () => figure('door',
    lathe(4, [0.24, 0], [0.21, 0.13]), lathe(6, [0.13, 0.13], [0.085, 0.55]), lathe(6, [0.035, 0.55], [0.06, 0.62], [0, 0.72]),
    paired(limb([0.09, 0, 0.52], [0.01, 0.14, 0.42], 0.025), plate([0.06, -0.08, 0.5], [0.2, -0.12, 0.78], [0.28, -0.14, 0.6], [0.17, -0.11, 0.26])),
    path([0, 0.15, 0.48], [0, 0.15, 0.13]), path([-0.05, 0.15, 0.38], [0.05, 0.15, 0.38])),
  obelisk: () => figure('door', swung(0.5,
    lathe(4, [0.26, 0], [0.26, 0.06]), lathe(4, [0.16, 0.06], [0.1, 0.66], [0, 0.8]),
    styled({ ink: 'magic' }, times(4, (side) => swung((side * Math.PI) / 2,
      loop([0, 0.082, 0.56], [0.035, 0.086, 0.5], [0, 0.09, 0.44], [-0.035, 0.086, 0.5]), path([0, 0.094, 0.39], [0, 0.108, 0.18]))).flat()))),
  brazier: () => figure('door',
    lathe(8, [0.07, 0.24], [0.19, 0.35]), times(3, (leg) => swung(leg * 2.094 + 1, limb([0, 0.05, 0.25], [0, 0.17, 0], 0.018))).flat(),
    styled({ ink: 'route' }, shifted([0, 0, 0.35], symmetric([0.06, 0, 0.08], [0, 0.06, 0.08], [0, -0.06, 0.08], [0, 0, 0], [0, 0, 0.32]),
      paired(hull([0.08, 0, 0], ...ring(3, 0.04, [0.1, 0, 0.05]), [0.12, 0, 0.19]))))),
};

export const landmarkFigure = remembered((landmark: LandmarkKind) => LANDMARKS[landmark]());
