// What each language must be able to say. A new effect, trait or perk in the rules asks for its sentence here.
import type { Affliction, Ailment } from '../../../../rules/party/content/afflictions.ts';
import type { HeroClass } from '../../../../rules/party/content/classes.ts';
import type { Occasion, Perks } from '../../../../rules/party/content/gear.ts';
import type { Attack, Habit, Lurk, Shape, Traits } from '../../../../rules/party/content/habits.ts';
import type { Area, Effect, Skill } from '../../../../rules/party/content/skills.ts';
import type { HINTS, RIDDLES, STORY, WARNINGS } from '../../../../rules/party/dungeon/wall-messages.ts';

/** What a generated dungeon has on its walls, by its English. */
export type WallPhrases = Record<
  | (typeof STORY)[number]
  | (typeof HINTS)[keyof typeof HINTS]
  | (typeof RIDDLES)[keyof typeof RIDDLES]
  | (typeof WARNINGS)[keyof typeof WARNINGS],
  string
>;

/** A sentence for each field of an entry, from its value. */
export type Sentences<Entry> = {
  readonly [Field in keyof Entry]-?: (value: NonNullable<Entry[Field]>) => string;
};

export type Talents = Omit<HeroClass, 'health' | 'attack' | 'reach' | 'needsFront' | 'firstSkill'>;
/** What an attack does besides its damage. */
export type Riders = Omit<Attack, 'shape' | 'damage' | 'reach' | 'hits' | 'calls' | 'most'>;

export interface HeroWording {
  vitals(health: number, attack: number): string;
  reach(cells: number, needsFront: boolean): string;
  readonly talents: Sentences<Talents>;
  cost(oil: number, rest: number): string;
  /** Whom a skill is aimed at: in full, and when they are spoken of again. */
  readonly areas: Readonly<Record<Exclude<Area, 'party'>, (reach: number) => string>>;
  again(areMany: boolean): string;
  readonly effects: { readonly [One in Effect as One['do']]: (effect: One, whom: string) => string };
  readonly followedBy: Readonly<Record<NonNullable<Skill['followedBy']> | 'others' | 'pushes', string>>;
  readonly collision: string;
  readonly afflictions: Readonly<Record<Affliction | Ailment, string>>;
  readonly disabling: string;
  defined(term: string, meaning: string): string;
}

export interface GearWording {
  readonly perks: Sentences<Perks>;
  readonly occasions: Readonly<Record<Occasion, string>>;
  bonus(damage: number, when: string): string;
  readonly camp: string;
  readonly vault: string;
}

export interface FoeWording {
  health(health: number): string;
  readonly habits: Readonly<Record<Habit, string>>;
  pace(cells: number): string;
  readonly lunges: string;
  readonly lurks: Readonly<Record<Exclude<Lurk, 'idle'>, string>>;
  /** `harm` says how much, and to whom. `called` is the name of what a summons brings. */
  readonly shapes: Readonly<
    Record<Shape, (attack: Attack & { reach: number; harm: string; called: string }) => string>
  >;
  harm(damage: number, hits: NonNullable<Attack['hits']> | 'near'): string;
  readonly riders: Sentences<Riders>;
  /** `splitsInto` is given the name in this language. */
  readonly traits: Sentences<Traits>;
  secondPhase(helpers: readonly string[]): string;
}
