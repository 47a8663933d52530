import pathfinding from 'pathfinding';
import { Path } from 'rot-js';
import { generateMaze } from '../../src/generate/maze.ts';
import type { Dungeon } from '../../src/maze/dungeon.ts';
import { Refusal } from '../../src/maze/refusal.ts';
import { solve } from '../../src/solve/route.ts';
import { hallOfKeys } from '../unit/solve/naive.ts';
import type { Row } from './row.ts';
import { duration, race, times } from './timing.ts';

const SIDE = 1001;
/** Ten times the cells. */
const LARGE_SIDE = 3165;

export async function rows(): Promise<Row[]> {
  const maze = generateMaze({ width: SIDE, height: SIDE });
  return [...(await againstPeers(maze)), await atTenTimes(maze), refusing()];
}

async function againstPeers(maze: Dungeon): Promise<Row[]> {
  const {
    floors: [floor],
    start,
    goals: [goal],
  } = maze;
  const isOpen = (x: number, y: number): boolean => !floor.isSolid(x, y);
  const matrix = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => +!isOpen(x, y)),
  );
  const steps = solve(maze)?.steps;
  const agree = (peer: string, cells: number): void => {
    if (cells - 1 !== steps) throw new Error(`${peer} took ${cells - 1} steps, and solve took ${steps}.`);
  };
  const [ours, gridAlone, breadthFirst, dijkstra] = await race(
    [
      () => solve(maze),
      () => new pathfinding.Grid(matrix),
      // A search spoils its grid, so each needs a new one.
      () => {
        const grid = new pathfinding.Grid(matrix);
        const path = new pathfinding.BreadthFirstFinder().findPath(start.x, start.y, goal.x, goal.y, grid);
        agree('pathfinding', path.length);
      },
      () => {
        let cells = 0;
        new Path.Dijkstra(goal.x, goal.y, isOpen, { topology: 4 }).compute(start.x, start.y, () => cells++);
        agree('rot-js', cells);
      },
    ],
    5,
  );
  const rowOf = (peer: string, baseline: string, ms: number, factor: number): Row => ({
    measure: `\`solve\` at ${SIDE}×${SIDE}, against ${peer}`,
    ours: `${duration(ours)}, ${times(ms / ours)} faster`,
    baseline,
    target: `≥ ${factor}× faster`,
    met: ms / ours >= factor,
  });
  return [
    rowOf(
      'pathfinding',
      `BFS ${duration(breadthFirst)}, of which ${duration(gridAlone)} makes its grid`,
      breadthFirst,
      5,
    ),
    rowOf('rot-js', `Dijkstra ${duration(dijkstra)}`, dijkstra, 20),
  ];
}

async function atTenTimes(maze: Dungeon): Promise<Row> {
  const largeMaze = generateMaze({ width: LARGE_SIDE, height: LARGE_SIDE });
  const [large, usual] = await race([() => solve(largeMaze), () => solve(maze)], 7);
  return {
    measure: '`solve` at ten times the cells',
    ours: `${duration(large)} at ${LARGE_SIDE}×${LARGE_SIDE}, ${times(large / usual)} as long`,
    baseline: `${duration(usual)} at ${SIDE}×${SIDE}`,
    target: '≤ 15× as long',
    met: large / usual <= 15,
  };
}

function refusing(): Row {
  const lane = hallOfKeys(5000, 1, 5000);
  const began = performance.now();
  try {
    solve(lane);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  const ms = performance.now() - began;
  return {
    measure: '`solve` giving up on a lane of 5,000 keys',
    ours: duration(ms),
    baseline: '',
    target: '≤ 10 s',
    met: ms <= 10_000,
  };
}
