import type { Dungeon } from '../maze/dungeon.ts';
import { sideId } from '../maze/pose.ts';
import type { Progress } from '../maze/progress.ts';
import { type Occluders, occludersOf } from '../sight/occluders.ts';

/** What stops sight on the player's floor, with its doors as they stand. */
export function occludersIn(dungeon: Dungeon, { pose: { floor }, open }: Progress): Occluders {
  return occludersOf(dungeon.floors[floor], (x, y, side) => open.has(sideId({ floor, x, y }, side)));
}
