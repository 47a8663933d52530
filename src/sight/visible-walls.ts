import { checkIsFloor } from '../maze/arguments.ts';
import type { Floor } from '../maze/floor.ts';
import { type Eye, type Span, sweep } from './sweep.ts';

/** Every stretch of wall or shut door that the eye can see within `range` cells, and nothing else. */
export function visibleWalls(floor: Floor, eye: Eye, range: number): Span[] {
  checkIsFloor(floor);
  if (!Number.isFinite(eye?.x + eye?.y + eye?.angle)) {
    throw new RangeError("The eye's x, y and angle must be finite numbers.");
  }
  if (!(eye.fov > 0 && eye.fov < Math.PI))
    throw new RangeError(`fov must lie between 0 and π, not ${eye.fov}.`);
  if (!(range >= 0)) throw new RangeError(`range must be 0 or more, not ${range}.`);
  const spans: Span[] = [];
  if (floor.isSolid(Math.floor(eye.x), Math.floor(eye.y))) return spans;
  sweep(floor, eye, range, { wall: (span) => spans.push(span) });
  return spans;
}
