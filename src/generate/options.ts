import { checkIsOptions } from '../maze/arguments.ts';
import { WALL_KINDS, type WallKind } from '../maze/floor.ts';
import { checkListed, checkSeed, checkShare, checkWhole, type Range } from './checks.ts';
import { GENERATORS } from './generators.ts';
import { PLACEMENTS, type Placement } from './placement.ts';
import type { Seed } from './random.ts';

export { PLACEMENTS };

export type Algorithm = keyof typeof GENERATORS;

/** The names that `generateMaze` takes. */
export const algorithms = Object.freeze(Object.keys(GENERATORS)) as readonly Algorithm[];

export interface MazeOptions {
  /** `'backtracker'` by default. */
  algorithm?: Algorithm;
  /** In cells, 31 by default. Where block walls need an odd size, an even one is raised by one. */
  width?: number;
  /** In cells, 21 by default. */
  height?: number;
  /** `42` and `'42'` are the same. 1 by default. */
  seed?: Seed;
  /** `'block'` by default. */
  walls?: WallKind;
  /** The share of dead ends that are opened up, from 0 (the default) to 1. */
  loops?: number;
  /** For `scatter`: the chance that a cell, or with thin walls a side, is open. 0.6 by default. */
  density?: number;
  /** Where the start and the goal go: `'far'` by default, but `'corners'` for `scatter`. */
  placement?: Placement;
}

export const SIDE_RANGE: Range = { min: 5, max: 4001 };

/** Throws a Refusal that names the first bad option and its range. */
export function checkMazeOptions(options: MazeOptions, sides: Range = SIDE_RANGE): void {
  checkIsOptions(options);
  checkListed('algorithm', options.algorithm, algorithms);
  checkWhole('width', options.width, sides);
  checkWhole('height', options.height, sides);
  checkSeed(options.seed);
  checkListed('walls', options.walls, WALL_KINDS);
  checkShare('loops', options.loops);
  checkShare('density', options.density);
  checkListed('placement', options.placement, PLACEMENTS);
}

export function withMazeDefaults({
  algorithm = 'backtracker',
  width = 31,
  height = 21,
  seed = 1,
  walls = 'block',
  loops = 0,
  density = 0.6,
  placement = algorithm === 'scatter' ? 'corners' : 'far',
}: MazeOptions = {}): Required<MazeOptions> {
  return { algorithm, width, height, seed, walls, loops, density, placement };
}
