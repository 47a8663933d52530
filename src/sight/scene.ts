import type { Dungeon } from '../maze/dungeon.ts';
import type { MonsterKind } from '../maze/features.ts';
import type { Heading } from '../maze/heading.ts';
import type { Place } from '../maze/pose.ts';
import type { DoorLook } from './figures/doors.ts';
import type { Posture } from './figures/monsters.ts';
import type { Placement } from './sketch.ts';

/** A monster at one moment, perhaps between two cells. */
export interface Actor extends Placement {
  readonly monster: MonsterKind;
  readonly posture: Posture;
}

/** What there is to see. With the optional parts left out, it is the dungeon as it stands before a run. */
export interface Scene {
  readonly dungeon: Dungeon;
  readonly floor: number;
  doorLook?(place: Place, side: Heading): DoorLook;
  /** Whether the key or item placed here has been taken. */
  isTaken?(place: Place): boolean;
  /** Stand in for the monsters that the dungeon places. */
  readonly actors?: readonly Actor[];
  /** The mask of this cell's sides that the solution crosses. */
  routeAt?(place: Place): number;
}
