import { classicMaze } from '../../maze/classic.ts';
import type { Dungeon } from '../../maze/dungeon.ts';

/** The dungeons that ship with the game, by their names in the `maze` parameter. */
export const FIXED_MAZES: Readonly<Record<string, () => Dungeon | Promise<Dungeon>>> = {
  classic: classicMaze,
};
