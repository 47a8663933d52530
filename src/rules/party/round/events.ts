// A hero is named by their place: 0 front left, 1 front right, 2 back left, 3 back right.
import type { CommonEvent, Whereabouts } from '../../../game/events.ts';
import type { ItemKind } from '../../../maze/features.ts';
import type { Heading } from '../../../maze/heading.ts';
import type { Place, Pose } from '../../../maze/pose.ts';
import type { Affliction, Ailment } from '../content/afflictions.ts';
import type { GearName } from '../content/gear.ts';
import type { Shape } from '../content/habits.ts';
import type { MonsterName } from '../content/monsters.ts';
import type { SkillName } from '../content/skills.ts';
import type { Boon, Offer, Option } from './state.ts';

/** Why an action cannot be played. */
export type Obstacle =
  | 'unknownAction'
  | 'offerOpen'
  | 'noSuchOption'
  | 'fallen'
  | 'hexed'
  | 'resting'
  | 'noOil'
  | 'noTarget'
  | 'noRoom'
  | 'immovable'
  | 'unhurt'
  | 'nobodyFallen'
  | 'noPotion'
  | 'inFight'
  | 'forbidden';

/** What hurt a monster. */
export type Source =
  'attack' | 'skill' | 'gear' | 'counter' | 'collision' | 'pit' | 'burning' | 'snare' | 'monster';

export type Deed =
  /** `appeared` is summoned, split off or come out of the dark, and `vanished` is gone without being slain. */
  | { type: 'sighted' | 'heard' | 'alerted' | 'missed' | 'slew' | 'appeared' | 'vanished' | 'gaveUp' }
  /** A boss begins its second phase. */
  | { type: 'enraged' }
  /** A massive or deathless monster is not moved, disabled or hurt. */
  | { type: 'resisted' }
  | { type: 'monsterMoved'; from: Pose; to: Pose; how: 'walk' | 'lunge' | 'charge' | 'pushed' | 'blink' }
  | { type: 'monsterOpened'; toward: Heading }
  /** It lands after the party's next turn. With no `threat`, it follows the party or helps a friend. */
  | { type: 'woundUp'; blow: Shape; threat: readonly Place[] }
  /** The blow is let go, on these cells. What it did comes next. */
  | { type: 'unleashed'; blow: Shape; cells: readonly Place[] }
  /** `blocked` is what a shield or armour took off. A `critical` blow is a backstab. */
  | { type: 'struck'; damage: number; critical: boolean; blocked: number; by: Source; hero: number | null }
  /** `absorbed` is what wards, guards and armour took off, and `excess` what was more than the hero had. */
  | { type: 'wounded'; damage: number; absorbed: number; excess: number; hero: number; blow: Shape }
  | { type: 'afflicted'; with: Affliction; turns: number }
  | { type: 'mended'; amount: number }
  | { type: 'drained'; oil: number };

/** Only what the party can see or hear is reported, in the order that it happened. */
export type PartyEvent =
  | CommonEvent<MonsterName | 'pit'>
  | (Whereabouts<MonsterName> & Deed)
  /** It changed nothing, and took no turn. */
  | { type: 'refused'; reason: Obstacle }
  | { type: 'usedSkill'; hero: number; skill: SkillName; oil: number; cells: readonly Place[] }
  | { type: 'readied'; hero: number; skill: SkillName }
  | { type: 'equipped'; hero: number; gear: GearName }
  | { type: 'hurt'; by: 'pit' | 'poison' | 'spores'; hero: number; damage: number }
  | { type: 'ailed'; hero: number; with: Ailment; turns: number }
  | { type: 'shielded'; hero: number; boon: Boon; amount: number }
  | { type: 'healed'; hero: number; amount: number }
  | { type: 'fell' | 'raised' | 'spared'; hero: number }
  | { type: 'burst'; cells: readonly Place[] }
  | { type: 'drankPotion'; healed: number }
  | { type: 'tookItem'; at: Place; item: ItemKind; amount: number }
  | { type: 'tookGear'; gear: GearName; hero: number; replaced: GearName | null }
  | { type: 'refreshed'; at: Place; by: 'fountain' | 'brazier' | 'camp'; amount: number }
  | { type: 'offered'; kind: Offer['kind'] }
  | { type: 'chose'; kind: Offer['kind']; option: Option }
  /** The way on stays shut while this boss lives. */
  | { type: 'barred'; boss: MonsterName }
  | { type: 'lanternDimmed'; light: number }
  /** It would be mostly wasted, so it stays where it lies. */
  | { type: 'leftFind'; at: Place; of: 'oil' | 'potion' | 'health' }
  /** The party came down the stairs in a fight. */
  | { type: 'missedCamp' }
  /** A lair is cleared, but other monsters fight on. */
  | { type: 'rewardWaits' }
  | { type: 'waited' | 'swappedRanks' | 'clearedLair' | 'lanternDied' };
