import { type Grid, randomWayIn } from '../grid.ts';
import type { Random } from '../random.ts';

/** Adds random walks with their loops erased. Every perfect maze is equally likely. */
export function wilson(grid: Grid, random: Random): void {
  const inMaze = new Uint8Array(grid.size);
  // Keeping only the way by which the walk last left each cell is what erases its loops.
  const lastWay = new Uint8Array(grid.size);
  // Any first cell gives the same odds, and walks find the middle one soonest.
  inMaze[grid.cellAt(grid.width >> 1, grid.height >> 1)] = 1;
  for (let first = 0; first < grid.size; first++) {
    for (let cell = first; !inMaze[cell]; cell = grid.beyond(cell, lastWay[cell])) {
      lastWay[cell] = randomWayIn(grid.sides[cell], random);
    }
    for (let cell = first; !inMaze[cell]; cell = grid.open(cell, lastWay[cell])) inMaze[cell] = 1;
  }
}
