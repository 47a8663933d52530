import { Game, readMaze, solve } from '../../src/index.ts';

/** Each takes a file, prepares what is not to be measured, and gives the work that is. */
export const JOBS: Record<string, (file: Buffer) => () => unknown> = {
  read: (file) => () => readMaze(file),
  restore: (file) => () => Game.restore(file.toString()),
  solve(file) {
    const { dungeon } = Game.restore(file.toString());
    return () => solve(dungeon);
  },
  // A game packs its dungeon only once, so each save needs a new game.
  save(file) {
    const { dungeon } = Game.restore(file.toString());
    return () => new Game(dungeon).save();
  },
};
