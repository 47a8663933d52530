import { angleOf } from '../maze/heading.ts';
import type { Pose } from '../maze/pose.ts';
import type { Eye } from './sweep.ts';

/** The eye stands this far behind the player, so that the walls on either hand are in view. */
const EYE_SETBACK = 0.45;

/** Where the player's body is, which during a move is between cells and headings. */
export interface Stance {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export function stanceOf({ x, y, heading }: Pose): Stance {
  return { x: x + 0.5, y: y + 0.5, angle: angleOf(heading) };
}

export function eyeOf({ x, y, angle }: Stance, fov: number): Eye {
  return { x: x - Math.sin(angle) * EYE_SETBACK, y: y + Math.cos(angle) * EYE_SETBACK, angle, fov };
}

/** How far from the eye things are plainly lit at a view depth: just past the wall that many steps ahead. */
export function litRange(depth: number): number {
  return depth + 0.1;
}

/** Where lines have faded to nothing: just short of the next wall after that. */
export function fadedRange(depth: number): number {
  return depth + 0.9;
}
