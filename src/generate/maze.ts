import { type Dungeon, singleFloor } from '../maze/dungeon.ts';
import { GENERATORS } from './generators.ts';
import type { OnProgress } from './grid.ts';
import { checkMazeOptions, type MazeOptions, withMazeDefaults } from './options.ts';
import { Random } from './random.ts';

export { algorithms } from './options.ts';

/** Carving is about this much of the work. Loops, placement and walls are the rest. */
const CARVING_SHARE = 0.8;

/** A maze of one floor whose goal can be reached. The same options always give the same maze. */
export function generateMaze(options: MazeOptions = {}): Dungeon {
  return generateMazeWithProgress(options, () => {});
}

/** @internal */
export function generateMazeWithProgress(options: MazeOptions, onProgress: OnProgress): Dungeon {
  checkMazeOptions(options);
  const recipe = withMazeDefaults(options);
  const { floor, start, goal } = GENERATORS[recipe.algorithm](recipe, new Random(recipe.seed), (share) =>
    onProgress(share * CARVING_SHARE),
  );
  onProgress(1);
  return singleFloor(floor, start, [goal]);
}
