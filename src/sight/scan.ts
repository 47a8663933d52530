import { checkIsFloor, checkIsPose } from '../maze/arguments.ts';
import type { Floor } from '../maze/floor.ts';
import { COMPASS, turned } from '../maze/heading.ts';
import type { Pose } from '../maze/pose.ts';
import type { Occluders } from './occluders.ts';

export const DEFAULT_DEPTH = 4;
export const MAX_DEPTH = 16;

export interface CorridorScan {
  /** Whether the cell `i` ahead has a wall on its left. Cell 0 is the player's own. */
  left: boolean[];
  right: boolean[];
  /** The number of the first step ahead that meets a wall, or null if none does within the depth. */
  deadEnd: number | null;
}

/** Looks straight ahead. This is sight, so a shut or secret door counts as a wall. */
export function scanCorridor(floor: Floor, pose: Pose, depth: number = DEFAULT_DEPTH): CorridorScan {
  checkIsFloor(floor);
  checkIsPose(pose);
  if (!Number.isInteger(depth) || depth < 1) {
    throw new RangeError(`depth must be a whole number of 1 or more, not ${depth}.`);
  }
  return scanLane(floor, pose, depth);
}

/** @internal */
export function scanLane(occluders: Occluders, pose: Omit<Pose, 'floor'>, depth: number): CorridorScan {
  const ahead = COMPASS[pose.heading];
  const scan: CorridorScan = { left: [], right: [], deadEnd: null };
  for (let cell = 0; cell < depth && scan.deadEnd === null; cell++) {
    const exits = occluders.exitsAt(pose.x + ahead.dx * cell, pose.y + ahead.dy * cell);
    scan.left.push(!(exits & COMPASS[turned(pose.heading, -1)].bit));
    scan.right.push(!(exits & COMPASS[turned(pose.heading, 1)].bit));
    if (!(exits & ahead.bit)) scan.deadEnd = cell + 1;
  }
  return scan;
}
