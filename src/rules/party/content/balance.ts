// The party game's numbers. Replays depend on each of them, so once released they never change.
import type { Difficulty } from '../../../maze/dungeon.ts';

interface Odds {
  /** Scales each hero's health. */
  readonly vigour: number;
  /** Scales each monster's health. */
  readonly toughness: number;
  /** Scales each monster's blows. */
  readonly ferocity: number;
  readonly potions: number;
  /** The share of their health that the standing heroes get back at a camp, for nothing. */
  readonly rest: number;
  /** The oil that a camp gives for nothing. */
  readonly campOil: number;
  /** Whether a monster whose marked blow hits nothing needs a turn to recover, so that a dodge earns an opening. */
  readonly reelsOnMiss: boolean;
}

export const ODDS: Readonly<Record<Difficulty, Odds>> = {
  easy: {
    vigour: 1.5,
    toughness: 0.7,
    ferocity: 0.5,
    potions: 3,
    rest: 0.6,
    campOil: 200,
    reelsOnMiss: true,
  },
  normal: {
    vigour: 1.1,
    toughness: 1,
    ferocity: 1,
    potions: 2,
    rest: 0.35,
    campOil: 100,
    reelsOnMiss: false,
  },
  hard: {
    vigour: 1,
    toughness: 1.18,
    ferocity: 1.2,
    potions: 1,
    rest: 0.25,
    campOil: 100,
    reelsOnMiss: false,
  },
};

/** Monsters grow by these shares for each level. The first floor is level 0, and the fifth or last is 4. */
export const GROWTH = { health: 0.3, damage: 0.29, topLevel: 4 } as const;

export const LANTERN = {
  oil: 300,
  /** It reaches one cell, and one more for each of these amounts that it holds. */
  oilForLight: [1, 25, 60, 110, 180],
} as const;

/** How far monsters are heard along the passages: those at rest, and those on the hunt. */
export const EARSHOT = { resting: 9, hunting: 12 } as const;
/** How near the party comes before a monster notices it. */
export const NOTICE = { idle: 3, hidden: 1, patrol: 2, vault: 4 } as const;
/** Monsters this many steps apart, with no door between, are one lair. */
export const LAIR_SPAN = 4;
export const MOST_SKILLS = 3;

/** What is shoved into a wall, ice or another monster is hurt and stunned, and so is what it hits. */
export const COLLISION = { damage: 4, stun: 1, pitDamage: 14, pitStun: 2 } as const;
export const PIT_DAMAGE = 3;
export const BURN_DAMAGE = 2;
export const POISON_DAMAGE = 1;
export const MARK_BONUS = 2;
/** A thief's blow on a monster's back, or on one that has not noticed the party. */
export const BACKSTAB_FACTOR = 3;
/** A massive monster is disabled for one turn at most, and then cannot be for this many. */
export const STEADY_TURNS = 4;
export const SNARE = { damage: 7, pinned: 3 } as const;

/** A charmed monster hits its friends this many times as hard as it would a hero. */
export const CHARMED_FACTOR = 2;

// What goes with a monster's habit, trait or law.
export const HOLD_REACH = 2;
export const ROUSE_REACH = 4;
export const GETAWAY_TURNS = 3;
export const BLINK_TURNS = 4;
export const SNUFFED_LIGHT = 2;
export const SNUFFED_BURN = 3;
export const STIFLED_TURNS = 2;

// What goes with a perk of gear.
export const LEAST_REST = 2;
export const REPRIEVE_TURNS = 2;
export const VIGIL_TURNS = 4;

export const POTION = { health: 16, most: 3 } as const;

/** What lies on the floor. A flare is drained into the lantern, and a bell is sold. */
export const FINDS = {
  gold: 10,
  gem: 30,
  bell: 10,
  oil: 40,
  flare: 30,
  blade: 1,
  heart: 2,
  fountain: 8,
  brazier: 80,
} as const;

/** What a cleared lair may offer besides gear and skills. */
export const SUPPLIES = { oil: 80, gold: 50, rest: 10, potion: 1 } as const;
export const TRAINING = { attack: 1, health: 4 } as const;
/** From this level on, a hero may master a skill. Its oil and rest are then divided by `factor`, rounded up. */
export const MASTERY = { level: 3, factor: 2 } as const;
export const PRICES = {
  raise: 30,
  heal: 45,
  oil: 35,
  potion: 25,
  train: 45,
  skill: 40,
  master: 50,
  gear: 55,
} as const;
/** What lasts for the run costs this share more at each level past the first camp's, as gold comes faster there. */
export const MARKUP = { share: 0.25, on: ['train', 'skill', 'master', 'gear'] } as const;

/** Gold for a kill. */
export const BOUNTY = { common: 4, elite: 30, boss: 40 } as const;
export const SCORE = { kill: 10, boss: 200, floor: 100, victory: 1000, health: 5 } as const;
