import { COMPASS, HEADINGS, type Heading, turned } from '../maze/heading.ts';
import type { Cell } from '../maze/pose.ts';
import type { Occluders } from './occluders.ts';
import { scanLane } from './scan.ts';
import type { Eye } from './sweep.ts';

/** Says which cells, and which of their sides, a view style draws. */
export interface Selection {
  hasCell(cell: Cell): boolean;
  hasSide(cell: Cell, side: Heading): boolean;
}

export const EVERYTHING: Selection = { hasCell: () => true, hasSide: () => true };

/** The corridor style's choice, from the scan: the lane ahead, and the far wall of each side opening. */
export function laneOf(occluders: Occluders, eye: Eye, depth: number): Selection {
  const heading = HEADINGS[Math.round(eye.angle / (Math.PI / 2)) & 3];
  const from = { x: Math.floor(eye.x), y: Math.floor(eye.y), heading };
  // One cell more than the depth holds the fade, and another covers a step in progress.
  const scan = scanLane(occluders, from, Math.ceil(depth) + 2);
  const stepsAlong = ({ x, y }: Cell, way: Heading): number =>
    (x - from.x) * COMPASS[way].dx + (y - from.y) * COMPASS[way].dy;
  const hasCell = (cell: Cell): boolean =>
    stepsAlong(cell, turned(heading, 1)) === 0 && stepsAlong(cell, heading) < scan.left.length;
  const isOpening = (cell: Cell): boolean => {
    const across = stepsAlong(cell, turned(heading, 1));
    return (
      Math.abs(across) === 1 && (across < 0 ? scan.left : scan.right)[stepsAlong(cell, heading)] === false
    );
  };
  return { hasCell, hasSide: (cell, side) => hasCell(cell) || (side === heading && isOpening(cell)) };
}
