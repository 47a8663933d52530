// The library's public surface. Every name here is kept for good, and is described in docs/library.md.
export type { GameEvent } from './game/events.ts';
export { Game, type GameOptions, type Mode, type Status } from './game/game.ts';
export { type DungeonOptions, generateDungeon } from './generate/dungeon/index.ts';
export { algorithms, generateMaze } from './generate/maze.ts';
export type { Algorithm, MazeOptions } from './generate/options.ts';
export type { Action } from './maze/action.ts';
export { classicMaze } from './maze/classic.ts';
export type { Difficulty, Dungeon } from './maze/dungeon.ts';
export type { Door, Feature } from './maze/features.ts';
export type { Floor, Side } from './maze/floor.ts';
export type { Heading } from './maze/heading.ts';
export type { Place, Pose } from './maze/pose.ts';
export { move } from './maze/step.ts';
export { type CorridorScan, scanCorridor } from './sight/scan.ts';
export type { Eye, Span } from './sight/sweep.ts';
export { visibleWalls } from './sight/visible-walls.ts';
export { type Solution, solve } from './solve/route.ts';
