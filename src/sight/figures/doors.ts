// What stands on a cell's side. Each figure is placed at the cell's centre, facing that side.
import type { Door } from '../../maze/features.ts';
import { type Point, WALL_HEIGHT } from '../space.ts';
import {
  type Figure,
  figure,
  loop,
  type Part,
  paired,
  path,
  plate,
  remembered,
  styled,
  times,
  warped,
} from './parts.ts';
import { emblem } from './pickups.ts';

export const HALF_WIDTH = 0.3;
const HEIGHT = 0.7;
/** Just short of the wall, so that the wall does not hide it. */
const FACE = 0.498;

export interface DoorLook {
  /** From 0, shut, to 1, raised out of sight. */
  readonly opening: number;
  /** Its lock has been undone, or its secret found. */
  readonly isSolved: boolean;
}

function at(x: number, z: number): Point {
  return [x, FACE, z];
}

/** An upright rectangle that hides what is behind it and is not itself drawn. */
function screen(left: number, right: number, bottom: number, top: number): Part[] {
  return styled(
    { weight: 0 },
    plate([left, 0.5, bottom], [right, 0.5, bottom], [right, 0.5, top], [left, 0.5, top]),
  );
}

/** Two nicks at the foot of the wall and a hairline where the lintel would be. */
const SECRET_HINT = figure(
  'wall',
  styled(
    { weight: 0.55 },
    paired(
      path(at(HALF_WIDTH, 0), at(HALF_WIDTH, 0.06)),
      path(at(HALF_WIDTH, HEIGHT - 0.035), at(HALF_WIDTH, HEIGHT), at(HALF_WIDTH - 0.035, HEIGHT)),
    ),
  ),
);

function leafOf(door: Door, isSolved: boolean, isPassable: boolean): Part[] {
  const panel = loop(at(-0.24, 0.06), at(0.24, 0.06), at(0.24, 0.64), at(-0.24, 0.64));
  if (door.kind === 'locked' && !isSolved) {
    const bands = [0.17, 0.59].map((z) => path(at(-HALF_WIDTH, z), at(HALF_WIDTH, z)));
    return [...styled({ weight: 0.6 }, bands), ...emblem(door.key, 0.13, at(0, 0.39))];
  }
  if (door.kind !== 'one-way') {
    return [
      ...styled({ weight: 0.5 }, panel),
      loop(at(0.17, 0.39), at(0.195, 0.35), at(0.17, 0.31), at(0.145, 0.35)),
    ];
  }
  if (isPassable)
    return times(3, (row) =>
      path(at(-0.13, 0.2 + row * 0.11), at(0, 0.3 + row * 0.11), at(0.13, 0.2 + row * 0.11)),
    );
  return styled({ weight: 0.7 }, paired(path(at(-HALF_WIDTH, 0), at(HALF_WIDTH, HEIGHT))));
}

/** `isPassable` says that a one-way door is seen from the side that it opens from. */
export function doorFigure(door: Door, { opening, isSolved }: DoorLook, isPassable: boolean): Figure {
  if (door.kind === 'secret' && !isSolved) return SECRET_HINT;
  const ink = door.kind === 'locked' ? door.key : 'door';
  const frame = path(at(-HALF_WIDTH, 0), at(-HALF_WIDTH, HEIGHT), at(HALF_WIDTH, HEIGHT), at(HALF_WIDTH, 0));
  const leaf = leafOf(door, isSolved, isPassable);
  if (opening === 0) return figure(ink, frame, leaf);
  // The leaf rolls up under the lintel. The sweep looks through an open door, so the wall round it is drawn here.
  const sill = opening * HEIGHT;
  const rolled = warped(
    ([x, y, z]) => [x, y, sill + z * (1 - opening)],
    leaf,
    path(at(-HALF_WIDTH, 0), at(HALF_WIDTH, 0)),
  );
  return figure(
    ink,
    frame,
    opening < 1 ? rolled : [],
    styled(
      { ink: 'wall' },
      path([-0.5, 0.5, WALL_HEIGHT], [0.5, 0.5, WALL_HEIGHT]),
      paired(path([HALF_WIDTH, 0.5, 0], [0.5, 0.5, 0])),
    ),
    paired(screen(HALF_WIDTH - 1e-4, 0.5, 0, WALL_HEIGHT)),
    screen(-HALF_WIDTH, HALF_WIDTH, sill, WALL_HEIGHT),
  );
}

/** Darkness hangs across a way like a ragged curtain. */
export const darknessFigure = remembered(() =>
  figure(
    'magic',
    styled(
      { weight: 0.4 },
      times(36, (thread) => {
        const x = -0.46 + (thread % 12) * 0.0836;
        const top = WALL_HEIGHT - Math.floor(thread / 12) * 0.27 - ((thread * 7) % 5) * 0.028;
        return path(at(x, top), at(x, top - 0.15 + Math.floor(thread / 12) * 0.05));
      }),
    ),
  ),
);
