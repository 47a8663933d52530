import { checkIsOptions } from '../../maze/arguments.ts';
import { DIFFICULTIES, type Difficulty } from '../../maze/dungeon.ts';
import { checkListed, checkSeed, checkWhole, type Range } from '../checks.ts';
import type { Seed } from '../random.ts';

export interface DungeonOptions {
  /** The game that it is made for. Any but `'party'` gets the solo crawl's. */
  mode?: 'crawl' | 'party' | 'explore' | 'time-attack';
  /** `42` and `'42'` are the same. 1 by default. */
  seed?: Seed;
  /** From 1 to 20, and 5 by default. */
  floors?: number;
  /** `'normal'` by default. It changes the monsters and supplies, and not the walls. */
  difficulty?: Difficulty;
}

export const FLOOR_RANGE: Range = { min: 1, max: 20 };

export const DUNGEON_DEFAULTS = { seed: 1, floors: 5, difficulty: 'normal' } as const;

/** Throws a Refusal that names the first bad option and its range. */
export function checkDungeonOptions(options: DungeonOptions): void {
  checkIsOptions(options);
  checkSeed(options.seed);
  checkWhole('floors', options.floors, FLOOR_RANGE);
  checkListed('difficulty', options.difficulty, DIFFICULTIES);
}

/** Checks the options, and fills in those that are left out. */
export function settleDungeonOptions(options: DungeonOptions): Required<Omit<DungeonOptions, 'mode'>> {
  checkDungeonOptions(options);
  const {
    seed = DUNGEON_DEFAULTS.seed,
    floors = DUNGEON_DEFAULTS.floors,
    difficulty = DUNGEON_DEFAULTS.difficulty,
  } = options;
  return { seed, floors, difficulty };
}
