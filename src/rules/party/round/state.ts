// All that a party adds to a walk through the dungeon, as plain data.
import { copyOf } from '../../../game/copy.ts';
import type { Place, Pose } from '../../../maze/pose.ts';
import type { Affliction, Ailment } from '../content/afflictions.ts';
import type { ClassName } from '../content/classes.ts';
import type { GearName } from '../content/gear.ts';
import type { Lurk } from '../content/habits.ts';
import type { MonsterName } from '../content/monsters.ts';
import type { SkillName } from '../content/skills.ts';

/** Turns left, by name. What has run out is not there. */
export type Timers<Name extends string> = Partial<Record<Name, number>>;

export const BOONS = ['ward', 'guard', 'counter'] as const;
export type Boon = (typeof BOONS)[number];

export interface Hero {
  readonly class: ClassName;
  /** Empty if the player gave none. */
  readonly name: string;
  health: number;
  maxHealth: number;
  attack: number;
  gear: GearName[];
  skills: SkillName[];
  /** Those of `skills` that cost and rest half as much. */
  mastered: SkillName[];
  readied: SkillName;
  resting: Timers<SkillName>;
  ailments: Timers<Ailment>;
  boons: Partial<Record<Boon, { amount: number; turns: number }>>;
  /** Whether a reprieve has been spent on this floor. */
  wasSpared: boolean;
}

export interface Monster {
  readonly id: number;
  readonly kind: MonsterName;
  /** Those of one lair wake together, and the last to die earns a reward. */
  readonly lair: number;
  /** Called up in a fight. It is worth nothing, and goes when its caller dies. */
  readonly isSummoned: boolean;
  readonly maxHealth: number;
  health: number;
  pose: Pose;
  /** Where it began its hunt. */
  post: Place;
  stance: Lurk | 'hunting';
  afflictions: Timers<Affliction>;
  /** The attack that it has wound up, by its place in the list, and where the party stood then. */
  intent: { attack: number; aim: Place } | null;
  /** Turns until each attack can be used again. */
  resting: number[];
  /** Turns until it can be disabled again, or blink. */
  steady: number;
  /** Blows landed. The two heroes on a side take them in turn. */
  blows: number;
  rage: number;
  /** Oil stolen. */
  loot: number;
  inSecondPhase: boolean;
}

export const PROP_KINDS = ['ice', 'snare', 'spores'] as const;

/** Something left on the floor for a few turns. Spores burst for `damage` on their last. */
export interface Prop {
  readonly kind: (typeof PROP_KINDS)[number];
  readonly at: Place;
  readonly damage: number;
  /** The monster that left it, if one did. */
  readonly from: MonsterName | null;
  turns: number;
}

export const OFFER_KINDS = ['reward', 'vault', 'camp'] as const;

export type Gift =
  | { type: 'gear'; gear: GearName }
  | { type: 'skill' | 'master'; skill: SkillName; hero: number }
  | { type: 'train' | 'raise'; hero: number }
  | { type: 'heal' | 'oil' | 'gold' | 'potion'; amount: number }
  | { type: 'leave' };

export type Option = Gift & { id: string; price: number };

export interface Offer {
  readonly kind: (typeof OFFER_KINDS)[number];
  options: Option[];
}

export interface PartyState {
  /** The party as it set out. */
  readonly setup: { party: ClassName[]; names: string[] };
  /** Follows from the dungeon, and draws the offers. */
  readonly seed: number;
  /** Front left, front right, back left, back right. */
  heroes: Hero[];
  /** By floor. A copy of the run shares the other floors' lists, so a list is copied when its floor is entered. */
  monsters: Monster[][];
  nextId: number;
  /** The lairs that earn a reward. */
  readonly lairs: readonly number[];
  props: Prop[];
  oil: number;
  gold: number;
  /** All the gold ever found, spent or not. */
  treasure: number;
  potions: number;
  /** Gear that nobody wears. */
  pack: GearName[];
  /** The `placeId` of each find taken, and of each fountain, camp and vault used. */
  spent: string[];
  offer: Offer | null;
  offersMade: number;
  /** Rewards that wait for the fighting to stop. */
  rewardsDue: number;
  turns: number;
  kills: number;
  bosses: MonsterName[];
  deepest: number;
  /** The deepest floor at whose stairs the party has camped, or else the one on which it began. */
  lastCamp: number;
  /** Whether the last turn was a step. */
  hasStepped: boolean;
  killedBy: MonsterName | 'pit' | null;
}

/** The other floors' monsters are shared, since a floor's list is copied when it is entered. */
export function copyOfState(state: PartyState, floor: number): PartyState {
  const copy: PartyState = copyOf({ ...state, monsters: [], lairs: [], spent: [] });
  const monsters = state.monsters.with(floor, copyOf(state.monsters[floor]));
  return Object.assign(copy, { monsters, lairs: state.lairs, spent: state.spent.slice() });
}
