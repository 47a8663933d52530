import type { Floor } from '../maze/floor.ts';
import type { Cell } from '../maze/pose.ts';

export interface Distances {
  /** Steps from the origin by row-major index, or -1 where there is no way. */
  readonly steps: Int32Array;
  /** The indices of the cells reached, nearest first. */
  readonly order: Int32Array;
}

/** How a row-major index changes with a step north, east, south and west. */
export function stridesOf(floor: Floor): Int32Array {
  return Int32Array.of(-floor.width, 1, floor.width, -1);
}

/** Floods one floor through its open sides. Doors stop the flood, and features are ignored. */
export function distancesFrom(floor: Floor, origin: Cell): Distances {
  const steps = new Int32Array(floor.width * floor.height).fill(-1);
  const order = new Int32Array(steps.length);
  const strides = stridesOf(floor);
  order[0] = origin.y * floor.width + origin.x;
  steps[order[0]] = 0;
  let count = 1;
  for (let head = 0; head < count; head++) {
    const cell = order[head];
    const exits = floor.exitsOf(cell);
    for (let way = 0; way < 4; way++) {
      const next = cell + strides[way];
      if (exits & (1 << way) && steps[next] < 0) {
        steps[next] = steps[cell] + 1;
        order[count++] = next;
      }
    }
  }
  return { steps, order: order.subarray(0, count) };
}

export function farthestFrom(floor: Floor, origin: Cell): Cell {
  const { order } = distancesFrom(floor, origin);
  return floor.cellOf(order[order.length - 1]);
}
