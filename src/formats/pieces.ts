import type { Floor } from '../maze/floor.ts';
import type { Cell } from '../maze/pose.ts';
import { stridesOf } from '../solve/distances.ts';

/** How a floor's open cells fall into pieces with no way between them. */
export interface Pieces {
  readonly count: number;
  /** The share of the open cells that the largest piece has, and its first cell. */
  readonly largestShare: number;
  readonly inLargest: Cell;
}

/** Floods every piece in one pass, since a flood for each would take time in the square of the size. */
export function piecesOf(floor: Floor): Pieces {
  const { width, height } = floor;
  const strides = stridesOf(floor);
  const seen = new Uint8Array(width * height);
  const queue = new Int32Array(width * height);
  let largest = { size: 0, origin: 0 };
  let [count, total] = [0, 0];
  for (let origin = 0; origin < seen.length; origin++) {
    if (seen[origin] || floor.isSolid(origin % width, Math.floor(origin / width))) continue;
    let size = 1;
    queue[0] = origin;
    seen[origin] = 1;
    for (let head = 0; head < size; head++) {
      for (let way = 0; way < 4; way++) {
        const next = queue[head] + strides[way];
        if (!(floor.exitsOf(queue[head]) & (1 << way)) || seen[next]) continue;
        seen[next] = 1;
        queue[size++] = next;
      }
    }
    count++;
    total += size;
    if (size > largest.size) largest = { size, origin };
  }
  return { count, largestShare: largest.size / total, inLargest: floor.cellOf(largest.origin) };
}
