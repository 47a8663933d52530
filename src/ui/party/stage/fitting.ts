// How large a monster is drawn, and how near, from where the party stands.
import type { Cell } from '../../../maze/pose.ts';
import type { Figure } from '../../../sight/figures/parts.ts';
import type { Actor } from '../../../sight/scene.ts';
import { clamp, WALL_HEIGHT } from '../../../sight/space.ts';
import { eyeOf, type Stance } from '../../../sight/viewpoint.ts';

export interface FoeActor extends Actor {
  readonly id: number;
  /** Its figure when it has neither wound up nor lain down. */
  readonly atEase: Figure;
  readonly isBoss?: boolean;
  /** Where it stood before it was fitted. */
  readonly home?: Cell;
}

/** The slope from the eye to the foot of the top bar. */
const STEEPEST = 0.49;
/** In cells: how far a boss stands out from the middle of its cell, toward the party. */
const LOOMING = 0.24;
const SPECK = 1e-4;

export function isFoe(actor: Actor): actor is FoeActor {
  return 'id' in actor;
}

/**
 * A monster shrinks as it comes very near: a tall one so that it stays under the top bar, and any that the party
 * passes through so that it keeps out of the eye. One beside the party fades, since it would be a few stray lines
 * at the picture's edge.
 */
export function fitted(foe: FoeActor, player: Stance): FoeActor {
  const [east, south] = [foe.x - player.x, foe.y - player.y];
  const distance = Math.hypot(east, south);
  const ahead = east * Math.sin(player.angle) - south * Math.cos(player.angle);
  const nearer = foe.isBoss ? LOOMING / Math.max(distance, 1) : 0;
  const [x, y] = [foe.x - east * nearer, foe.y - south * nearer];
  const eye = eyeOf(player, 0);
  const room = WALL_HEIGHT / 2 + STEEPEST * Math.hypot(x - eye.x, y - eye.y);
  const headroom = Math.min(1, room / Math.max(roomFor(foe.atEase), roomFor(foe.figure)));
  const weight = (foe.weight ?? 1) * clamp((ahead - 0.1) / 0.45);
  // Even unseen, a solid would hide what is behind it.
  const scale = weight > 0 ? (foe.scale ?? 1) * headroom * clamp((distance - 0.1) / 0.4) : 0;
  return { ...foe, x, y, home: { x: foe.x, y: foe.y }, weight, scale: Math.max(scale, SPECK) };
}

/** What juts toward the eye seems higher. */
function roomFor({ parts }: Figure): number {
  return Math.max(...parts.flatMap(({ points }) => points.map(([, y, z]) => z + STEEPEST * y)));
}
