import type { Dungeon } from '../maze/dungeon.ts';
import type { Feature } from '../maze/features.ts';
import type { Heading } from '../maze/heading.ts';
import type { Place } from '../maze/pose.ts';
import type { DoorLook } from './figures/doors.ts';
import type { Figure } from './figures/parts.ts';
import type { Placement } from './sketch.ts';

/** Something that comes and goes, such as a monster, at one moment. It may be between two cells. */
export interface Actor extends Placement {
  readonly figure: Figure;
  /** A key, item, piece of gear or landmark under it is not drawn, or it would seem to be part of it. */
  readonly coversFinds?: boolean;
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
  /** Draws monsters and the party game's features, whose figures load only with what needs them. */
  figureOf?(feature: Feature): Figure | undefined;
  /** Stands at the goal, in place of the crystal. */
  prize?(): Figure;
  /** The mask of this cell's sides that the solution crosses. */
  routeAt?(place: Place): number;
}
