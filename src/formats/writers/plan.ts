// What a format of one floor can show of a dungeon: the start's floor, with its doors open.
import type { Dungeon } from '../../maze/dungeon.ts';
import type { Floor } from '../../maze/floor.ts';
import { neighbour } from '../../maze/pose.ts';
import { routeLegs } from '../../solve/route.ts';
import { rimOf } from '../rim.ts';

export interface WriteOptions {
  /** Draws a shortest route, in SVG, text and micromouse text. */
  readonly solution?: boolean;
}

/** What a cell shows. Each writer has a list of its own symbols in this order. */
export const LOOK = { open: 0, rock: 1, start: 2, goal: 3, route: 4 } as const;

export interface Plan {
  readonly floor: Floor;
  /** Row by row. */
  readonly looks: Uint8Array;
}

export function planOf(dungeon: Dungeon, { solution }: WriteOptions = {}): Plan {
  const { start } = dungeon;
  const floor = dungeon.floors[start.floor].clone();
  const { width, height } = floor;
  for (const { x, y, side } of floor.doors()) floor.setSide(x, y, side, 'open');
  const looks = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) looks[y * width + x] = floor.isSolid(x, y) ? LOOK.rock : LOOK.open;
  }
  const route = ((solution && routeLegs(dungeon)) || []).flatMap((leg) => [leg, neighbour(leg, leg.toward)]);
  for (const [places, look] of [
    [route, LOOK.route],
    [dungeon.goals, LOOK.goal],
    [[start], LOOK.start],
  ] as const) {
    for (const { floor: level, x, y } of places) {
      if (level === start.floor && !floor.isSolid(x, y)) looks[y * width + x] = look;
    }
  }
  return { floor, looks };
}

/** Whether the reader will be able to tell the wall by the border. */
export function isWalled(rows: readonly Uint8Array[]): boolean {
  const rim = rimOf(rows[0].length, rows.length);
  return rim.filter(({ x, y }) => rows[y][x] === LOOK.rock).length > rim.length * 0.8;
}

export function rowsOf({ floor: { width, height }, looks }: Plan): Uint8Array[] {
  return Array.from({ length: height }, (_, y) => looks.subarray(y * width, (y + 1) * width));
}
