import type { Floor } from '../maze/floor.ts';
import type { Cell } from '../maze/pose.ts';

export interface Distances {
  /** Steps from the origin by row-major index, or -1 where there is no way. */
  readonly steps: Int32Array;
  /** The indices of the cells reached, nearest first. */
  readonly order: Int32Array;
}

const NO_SIDE = 0b1_0000;

/** How a row-major index changes with a step north, east, south and west. */
export function stridesOf(floor: Floor): Int32Array {
  return Int32Array.of(-floor.width, 1, floor.width, -1);
}

/**
 * The first way, in quarter turns from north, in a mask of sides. A search that takes ways from a mask, less
 * the way back, mostly finds just one. That is far quicker than four tests whose outcome cannot be guessed.
 */
export function firstWayIn(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** Floods one floor through its open sides. Doors stop the flood, and features are ignored. */
export function distancesFrom(floor: Floor, origin: Cell): Distances {
  const waysBack = new Uint8Array(floor.width * floor.height);
  const order = flood(floor, origin, waysBack);
  const steps = new Int32Array(waysBack.length).fill(-1);
  const strides = stridesOf(floor);
  steps[order[0]] = 0;
  for (let index = 1; index < order.length; index++) {
    const cell = order[index];
    steps[cell] = steps[cell + strides[firstWayIn(waysBack[cell])]] + 1;
  }
  return { steps, order };
}

/** The `order` of `distancesFrom`, for less work. */
export function cellsInReach(floor: Floor, origin: Cell): Int32Array {
  return flood(floor, origin, new Uint8Array(floor.width * floor.height));
}

export function farthestFrom(floor: Floor, origin: Cell): Cell {
  const order = cellsInReach(floor, origin);
  return floor.cellOf(order[order.length - 1]);
}

/** Marks each cell in `waysBack` with the bit of the side by which it was entered. */
function flood(floor: Floor, origin: Cell, waysBack: Uint8Array): Int32Array {
  const order = new Int32Array(waysBack.length);
  order[0] = origin.y * floor.width + origin.x;
  waysBack[order[0]] = NO_SIDE;
  return order.subarray(0, spread(floor, order, waysBack, stridesOf(floor)));
}

/** Fills the queue from its first cell, and gives its length. It stands alone so that it compiles well. */
function spread(floor: Floor, queue: Int32Array, waysBack: Uint8Array, strides: Int32Array): number {
  let count = 1;
  for (let head = 0; head < count; head++) {
    const cell = queue[head];
    for (let ways = floor.exitsOf(cell) & ~waysBack[cell]; ways !== 0; ways &= ways - 1) {
      const way = firstWayIn(ways);
      const next = cell + strides[way];
      if (waysBack[next] !== 0) continue;
      waysBack[next] = 1 << (way ^ 2);
      queue[count++] = next;
    }
  }
  return count;
}
