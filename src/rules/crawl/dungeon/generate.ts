import { type DungeonOptions, settleDungeonOptions } from '../../../generate/dungeon/options.ts';
import type { Plot } from '../../../generate/dungeon/plot.ts';
import { isSound } from '../../../generate/dungeon/soundness.ts';
import { Random, type Seed } from '../../../generate/random.ts';
import { type Difficulty, type Dungeon, openHeading } from '../../../maze/dungeon.ts';
import { KEY_KINDS, THEMES, type Theme } from '../../../maze/features.ts';
import type { Place } from '../../../maze/pose.ts';
import { buildLevel } from './level.ts';
import { recipeFor } from './recipes.ts';

/** A dungeon for the crawl, proved winnable from every state that a player can get into. */
export function generateDungeon(options: DungeonOptions = {}): Dungeon {
  const { seed, floors, difficulty } = settleDungeonOptions(options);
  const dungeon = build(seed, floors, difficulty);
  // The builder is sound by design, so a failure here is a fault of ours and must not be hidden by a retry.
  if (!isSound(dungeon)) throw new Error(`The dungeon of seed ${seed} failed its proof.`);
  return dungeon;
}

/** From the bottom up, since a chute must know where it lands. */
function build(seed: Seed, floors: number, difficulty: Difficulty): Dungeon {
  const keyOrder = new Random(seed).shuffle([...KEY_KINDS]);
  const plots: Plot[] = [];
  let keysUsed = 0;
  for (let depth = floors - 1; depth >= 0; depth--) {
    const recipe = recipeFor(depth, difficulty);
    const keys = Array.from({ length: recipe.locks }, () => keyOrder[keysUsed++ % keyOrder.length]);
    // Each lock that can be skipped multiplies the states to prove, on every floor above and below it.
    const maySkipLocks = floors <= 7 && floors - depth <= 3;
    const brief = { depth, theme: themeOf(depth, floors), recipe, keys, below: plots.at(0), maySkipLocks };
    plots.unshift(buildLevel(brief, new Random(`${seed}/${depth}`)));
  }
  const placeOf = (floor: number, end: 'entry' | 'exit'): Place => ({
    floor,
    ...plots[floor].floor.cellOf(plots[floor][end]),
  });
  plots.forEach((plot, depth) => {
    if (depth > 0) plot.put(plot.entry, { kind: 'stairs', to: placeOf(depth - 1, 'exit') });
    if (depth < floors - 1) plot.put(plot.exit, { kind: 'stairs', to: placeOf(depth + 1, 'entry') });
  });
  const start = placeOf(0, 'entry');
  return {
    floors: plots.map(({ floor }) => floor),
    start: { ...start, heading: openHeading(plots[0].floor, start) },
    goals: [placeOf(floors - 1, 'exit')],
    difficulty,
  };
}

/** The prize lies in the sanctum, and the other themes take turns above it. */
function themeOf(depth: number, floors: number): Theme {
  return depth === floors - 1 ? 'sanctum' : THEMES[depth % (THEMES.length - 1)];
}
