import { generateMaze } from '../../src/generate/maze.ts';
import { Random } from '../../src/generate/random.ts';
import { openHeading } from '../../src/maze/dungeon.ts';
import { Floor } from '../../src/maze/floor.ts';
import { HEADINGS } from '../../src/maze/heading.ts';
import type { Eye } from '../../src/sight/sweep.ts';
import { eyeOf, litRange, stanceOf } from '../../src/sight/viewpoint.ts';
import { visibleWalls } from '../../src/sight/visible-walls.ts';
import { openCells } from '../support/survey.ts';
import { COLUMNS, rayCasterFor } from './ray-caster.ts';
import type { Row } from './row.ts';
import { duration, race, times } from './timing.ts';

const POSES = 400;
/** What 64° from top to bottom makes on a 16:9 screen. */
const FOV = (96 * Math.PI) / 180;
const HALL_SIDE = 41;

export async function rows(): Promise<Row[]> {
  const [maze] = generateMaze({ width: 101, height: 101 }).floors;
  const hall = Floor.fromSolids(HALL_SIDE, HALL_SIDE, new Uint8Array(HALL_SIDE * HALL_SIDE));
  return [
    await compare('a maze', maze, 4, 10),
    await compare('a maze', maze, 16, 10),
    await compare('an open hall', hall, 4),
    await compare('an open hall', hall, 16),
  ];
}

async function compare(place: string, floor: Floor, depth: number, factor?: number): Promise<Row> {
  const eyes = eyesIn(floor);
  const range = litRange(depth);
  const castRays = rayCasterFor(floor);
  for (const eye of eyes) checkSameView(visibleWalls(floor, eye, range), castRays(eye, range), eye);
  const [ours, rays] = await race(
    [
      () => eyes.map((eye) => visibleWalls(floor, eye, range).length),
      () => eyes.map((eye) => castRays(eye, range)[0]),
    ],
    15,
  );
  return {
    measure: `Visibility at depth ${depth} in ${place}`,
    ours: `${duration(ours / POSES)}, ${times(rays / ours)} faster`,
    baseline: `${COLUMNS.toLocaleString('en')} rays ${duration(rays / POSES)}`,
    target: factor ? `≥ ${factor}× faster` : 'report',
    met: factor ? rays / ours >= factor : undefined,
  };
}

/** Players who face an open way. Every other one is in the middle of a turn. */
function eyesIn(floor: Floor): Eye[] {
  const random = new Random(1);
  const cells = openCells(floor);
  return Array.from({ length: POSES }, (_, index) => {
    const cell = random.pick(cells);
    const stance = stanceOf({ floor: 0, ...cell, heading: openHeading(floor, cell, random.pick(HEADINGS)) });
    const turn = index % 2 ? (random.between(-89, 89) * Math.PI) / 180 : 0;
    return eyeOf({ ...stance, angle: stance.angle + turn }, FOV);
  });
}

/** The two sides must do the same work: the spans should fill the columns whose rays met a wall. */
function checkSameView(spans: ReturnType<typeof visibleWalls>, depths: Float64Array, eye: Eye): void {
  const columnOf = (x: number, y: number): number =>
    (Math.tan(Math.atan2(x - eye.x, eye.y - y) - eye.angle) / Math.tan(FOV / 2)) * (COLUMNS / 2);
  const filled = spans.reduce(
    (sum, { x1, y1, x2, y2 }) => sum + Math.abs(columnOf(x1, y1) - columnOf(x2, y2)),
    0,
  );
  const hits = depths.filter(Number.isFinite).length;
  if (Math.abs(filled - hits) > spans.length + 1) {
    throw new Error(
      `From ${JSON.stringify(eye)}, ${hits} rays meet a wall but spans fill ${filled} columns.`,
    );
  }
}
