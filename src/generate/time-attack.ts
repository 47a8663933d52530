import type { Dungeon } from '../maze/dungeon.ts';
import type { WallKind } from '../maze/floor.ts';
import type { Cell } from '../maze/pose.ts';
import { distancesFrom } from '../solve/distances.ts';
import { checkWhole, type Range } from './checks.ts';
import type { OnProgress } from './grid.ts';
import { generateMaze } from './maze.ts';
import { checkMazeOptions, type MazeOptions, SIDE_RANGE, withMazeDefaults } from './options.ts';

/** The walking pace of a time attack, which no setting changes. */
export const STEP_MS = 150;
export const TURN_MS = 200;

export interface TimeAttackOptions extends MazeOptions {
  floors?: number;
  /** The time for each floor, in the top-down view. */
  seconds?: number;
}

export const TIME_ATTACK_DEFAULTS = { width: 25, height: 17, floors: 3, seconds: 30 } as const;

export const TIME_ATTACK_RANGES = {
  side: { min: SIDE_RANGE.min, max: 1001 },
  floors: { min: 1, max: 20 },
  seconds: { min: 5, max: 600 },
} as const satisfies Record<string, Range>;

/** Found by simulating an explorer (docs/generators.md). Thin walls fit twice the cells to get lost in. */
const FIRST_PERSON_FACTORS: Readonly<Record<WallKind, number>> = { block: 3, thin: 6 };

/** The time for each floor in first person, where turns take time and only the goal's bearing is known. */
export function firstPersonSeconds(seconds: number, walls: WallKind = 'block'): number {
  return seconds * FIRST_PERSON_FACTORS[walls];
}

/** Throws a Refusal that names the first bad option and its range. */
export function checkTimeAttackOptions(options: TimeAttackOptions): void {
  checkMazeOptions(options, TIME_ATTACK_RANGES.side);
  checkWhole('floors', options.floors, TIME_ATTACK_RANGES.floors);
  checkWhole('seconds', options.seconds, TIME_ATTACK_RANGES.seconds);
}

/** Mazes joined by stairs. Each floor's route is as long as fits in half of its time. */
export function generateTimeAttack(options: TimeAttackOptions = {}, onProgress?: OnProgress): Dungeon {
  checkTimeAttackOptions(options);
  const {
    width = TIME_ATTACK_DEFAULTS.width,
    height = TIME_ATTACK_DEFAULTS.height,
    floors = TIME_ATTACK_DEFAULTS.floors,
    seconds = TIME_ATTACK_DEFAULTS.seconds,
  } = options;
  const { seed } = withMazeDefaults(options);
  const maxSteps = Math.floor((seconds * 1000) / 2 / STEP_MS);
  const stages = Array.from({ length: floors }, (_, floor) => {
    const maze = generateMaze({ ...options, width, height, seed: `${seed}/${floor}` });
    onProgress?.((floor + 1) / floors);
    return { floor: maze.floors[0], start: maze.start, exit: exitWithin(maze, maxSteps) };
  });
  for (let floor = 1; floor < floors; floor++) {
    const above = stages[floor - 1];
    const { x, y } = stages[floor].start;
    above.floor.setFeature(above.exit.x, above.exit.y, { kind: 'stairs', to: { floor, x, y } });
  }
  return {
    floors: stages.map(({ floor }) => floor),
    start: stages[0].start,
    goals: [{ floor: floors - 1, ...stages[floors - 1].exit }],
  };
}

/** Of the farthest cells within so many steps of the start, the nearest to the maze's own goal. */
function exitWithin({ floors: [floor], start, goals: [goal] }: Dungeon, maxSteps: number): Cell {
  const { steps, order } = distancesFrom(floor, start);
  const length = Math.min(steps[order[order.length - 1]], maxSteps);
  const offGoal = ({ x, y }: Cell): number => Math.abs(x - goal.x) + Math.abs(y - goal.y);
  return [...order.filter((cell) => steps[cell] === length)]
    .map((cell) => floor.cellOf(cell))
    .reduce((best, cell) => (offGoal(cell) < offGoal(best) ? cell : best));
}
