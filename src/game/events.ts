import type { ItemKind, MonsterKind } from '../maze/features.ts';
import type { Heading } from '../maze/heading.ts';
import type { Place, Pose } from '../maze/pose.ts';
import type { StepEvent } from '../maze/step.ts';

export const CARRIED_KINDS = ['potion', 'flare', 'bell'] as const;
/** An item that is kept until it is used. The others take effect as they are picked up. */
export type CarriedKind = (typeof CARRIED_KINDS)[number];

/** What can end a crawl. */
export type Killer = MonsterKind | 'pit';

/** Clockwise from the way that the player faces. */
export const BEARINGS = ['ahead', 'right', 'behind', 'left'] as const;
export type Bearing = (typeof BEARINGS)[number];

/** Which monster, and where it is from the player as the event happens. */
export interface Whereabouts {
  id: number;
  monster: MonsterKind;
  at: Place;
  bearing: Bearing;
  /** In cells, along the grid. */
  distance: number;
  /** False when it is only heard. */
  seen: boolean;
}

/** Only what the player can see or hear is reported. */
export type MonsterEvent = Whereabouts &
  (
    | { type: 'sighted' | 'heard' | 'alerted' | 'stunned' | 'missed' | 'slew' }
    | { type: 'monsterMoved'; from: Pose; to: Pose }
    | { type: 'monsterOpened'; toward: Heading }
    /** The blow falls on `threat` after the player's next turn. */
    | { type: 'woundUp'; blow: 'smash' | 'thrust' | 'sweep'; threat: readonly Place[] }
    /** The player's blow. A `critical` one caught the monster off guard. */
    | { type: 'struck'; damage: number; critical: boolean }
    | { type: 'wounded'; damage: number; blow: 'light' | 'heavy' | 'ambush' }
    | { type: 'drained'; oil: number }
  );

type CrawlEvent =
  | MonsterEvent
  /** `amount` is the treasure, oil, attack or health gained, and otherwise 1. */
  | { type: 'tookItem'; at: Place; item: ItemKind; amount: number }
  | { type: 'refreshed'; at: Place; by: 'fountain' | 'brazier'; amount: number }
  | { type: 'hurt'; by: 'pit' | 'darkness'; damage: number }
  | { type: 'drankPotion'; healed: number }
  | { type: 'threwBell'; from: Pose; at: Place }
  | { type: 'bellRang'; at: Place; bearing: Bearing; distance: number }
  /** The player has come next to a cell with webs in it. */
  | { type: 'sawWeb'; at: Place; bearing: Bearing }
  | { type: 'cannotUse'; item: CarriedKind; reason: 'none' | 'unhurt' }
  /** The oil has burnt down to a shorter reach. */
  | { type: 'lanternDimmed'; light: number }
  | { type: 'waited' | 'litFlare' | 'flareDied' | 'lanternDied' | 'foundBearings' };

/** What happened. The animation, the sound, the log and the screen reader all listen to these. */
export type GameEvent =
  | StepEvent
  | CrawlEvent
  | { type: 'read'; at: Place; toward: Heading; text: string }
  /** The first visit to a floor. */
  | { type: 'reachedFloor'; floor: number }
  | { type: 'won' }
  | { type: 'lost'; cause: 'time' | Killer };
