// A skill is fired straight ahead. Its effects fall in order, and then the other heroes attack as usual.
// A push alone waits until they have.
import type { Affliction } from './afflictions.ts';

/**
 * - `party`: no monster at all.
 * - `first` and `last`: the nearest or the farthest monster in the lane.
 * - `lane`: all in the lane.
 * - `burst`: the first in the lane, and those beside it.
 * - `around`: all within `reach` steps of the party, on any side.
 */
export type Area = 'party' | 'first' | 'last' | 'lane' | 'burst' | 'around';

export type Effect =
  | { readonly do: 'damage'; readonly amount: number }
  /** As much as the monster has already lost. */
  | { readonly do: 'finish'; readonly most: number }
  | { readonly do: 'afflict'; readonly with: Affliction; readonly turns: number }
  /** Away from the party. */
  | { readonly do: 'push'; readonly cells: number }
  /** To the cell ahead. Whatever stands there takes its place. */
  | { readonly do: 'pull' }
  /** The party runs up to it. */
  | { readonly do: 'dash' }
  /** The party changes places with it, and turns to face its back. */
  | { readonly do: 'swap' }
  /** The party jumps back, and no blow follows it. */
  | { readonly do: 'retreat'; readonly cells: number }
  /** Each hero's ward takes this much harm in their stead. */
  | { readonly do: 'ward'; readonly amount: number; readonly turns: number }
  /** The hero takes every blow, less this much each. */
  | { readonly do: 'guard'; readonly amount: number; readonly turns: number }
  /** Each monster that wounds a hero from the next cell takes this much. */
  | { readonly do: 'counter'; readonly amount: number; readonly turns: number }
  /** The hero who has lost most. It cures all the party's ailments. */
  | { readonly do: 'heal'; readonly amount: number }
  /** The first fallen hero, with this much health. */
  | { readonly do: 'raise'; readonly amount: number }
  /** Fills the free cells beside and behind the party. It stops monsters and their shots. */
  | { readonly do: 'ice'; readonly turns: number }
  /** Lies in each free cell next to the party, until a monster treads on it. */
  | { readonly do: 'snare'; readonly turns: number };

export interface Skill {
  /** The class that can learn it. */
  readonly class: string;
  readonly oil: number;
  /** Turns before it can be fired again. */
  readonly rest: number;
  readonly area: Area;
  readonly reach: number;
  readonly effects: readonly Effect[];
  /** Who attacks afterwards, if not the other three. */
  readonly followedBy?: 'all' | 'nobody';
}

const damage = (amount: number): Effect => ({ do: 'damage', amount });
const afflict = (kind: Affliction, turns: number): Effect => ({ do: 'afflict', with: kind, turns });

// biome-ignore format: a table reads best with one entry to a line
const TABLE = {
  shove: { class: 'fighter', oil: 5, rest: 3, area: 'first', reach: 1, effects: [damage(5), { do: 'push', cells: 2 }] },
  cleave: { class: 'fighter', oil: 7, rest: 3, area: 'around', reach: 2, effects: [damage(6)] },
  charge: { class: 'fighter', oil: 8, rest: 6, area: 'first', reach: 4, effects: [{ do: 'dash' }, damage(5), afflict('stunned', 1)] },
  roar: { class: 'fighter', oil: 6, rest: 7, area: 'around', reach: 2, effects: [afflict('afraid', 2)] },

  bash: { class: 'knight', oil: 6, rest: 5, area: 'first', reach: 1, effects: [damage(3), afflict('stunned', 2)] },
  guard: { class: 'knight', oil: 5, rest: 5, area: 'party', reach: 0, effects: [{ do: 'guard', amount: 4, turns: 2 }] },
  counter: { class: 'knight', oil: 5, rest: 5, area: 'party', reach: 0, effects: [{ do: 'counter', amount: 8, turns: 2 }], followedBy: 'all' },
  challenge: { class: 'knight', oil: 6, rest: 6, area: 'around', reach: 5, effects: [afflict('taunted', 4)] },

  tumble: { class: 'thief', oil: 5, rest: 3, area: 'first', reach: 1, effects: [{ do: 'swap' }], followedBy: 'all' },
  smoke: { class: 'thief', oil: 9, rest: 7, area: 'around', reach: 2, effects: [afflict('blind', 1)] },
  snares: { class: 'thief', oil: 5, rest: 6, area: 'party', reach: 0, effects: [{ do: 'snare', turns: 8 }], followedBy: 'all' },
  finish: { class: 'thief', oil: 6, rest: 3, area: 'first', reach: 2, effects: [{ do: 'finish', most: 22 }] },

  pin: { class: 'ranger', oil: 5, rest: 4, area: 'first', reach: 5, effects: [damage(6), afflict('pinned', 3)] },
  hook: { class: 'ranger', oil: 5, rest: 4, area: 'last', reach: 5, effects: [{ do: 'pull' }, damage(3), afflict('stunned', 1)] },
  mark: { class: 'ranger', oil: 4, rest: 4, area: 'first', reach: 5, effects: [afflict('marked', 4)], followedBy: 'all' },
  skirmish: { class: 'ranger', oil: 4, rest: 3, area: 'first', reach: 2, effects: [damage(7), { do: 'retreat', cells: 2 }], followedBy: 'all' },

  fire: { class: 'mage', oil: 9, rest: 4, area: 'lane', reach: 4, effects: [damage(5), afflict('burning', 2)] },
  sleep: { class: 'mage', oil: 6, rest: 7, area: 'burst', reach: 4, effects: [afflict('asleep', 5)], followedBy: 'nobody' },
  ice: { class: 'mage', oil: 3, rest: 6, area: 'party', reach: 0, effects: [{ do: 'ice', turns: 5 }], followedBy: 'all' },
  gust: { class: 'mage', oil: 7, rest: 5, area: 'around', reach: 2, effects: [damage(1), { do: 'push', cells: 2 }] },

  ward: { class: 'priest', oil: 7, rest: 5, area: 'party', reach: 0, effects: [{ do: 'ward', amount: 5, turns: 2 }] },
  mend: { class: 'priest', oil: 16, rest: 8, area: 'party', reach: 0, effects: [{ do: 'heal', amount: 10 }] },
  charm: { class: 'priest', oil: 9, rest: 7, area: 'last', reach: 3, effects: [afflict('charmed', 3)] },
  revive: { class: 'priest', oil: 20, rest: 20, area: 'party', reach: 0, effects: [{ do: 'raise', amount: 14 }] },
} as const satisfies Record<string, Skill>;

export type SkillName = keyof typeof TABLE;
export const SKILLS: Readonly<Record<SkillName, Skill>> = TABLE;
export const SKILL_NAMES = Object.keys(TABLE) as readonly SkillName[];
