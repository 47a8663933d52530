// The slow and obvious answer to "what is seen?": every ray is tried against every wall.
// It shares nothing with src/sight.
import { generateMaze } from '../../src/generate/maze.ts';
import { Floor } from '../../src/maze/floor.ts';
import { allCells, openCells } from './survey.ts';

const TOLERANCE = 1e-6;

/** Each wall is one cell long: on x = `line` from y = `from` if upright, and otherwise on y = `line`. */
export function wallsOf(floor) {
  return openCells(floor).flatMap(({ x, y }) =>
    [
      { heading: 'N', isUpright: false, line: y, from: x },
      { heading: 'E', isUpright: true, line: x + 1, from: y },
      { heading: 'S', isUpright: false, line: y + 1, from: x },
      { heading: 'W', isUpright: true, line: x, from: y },
    ].filter(({ heading }) => floor.sideAt(x, y, heading) !== 'open'),
  );
}

/** How many times (dx, dy) a ray travels before it meets a wall. A wall's ends count. */
export function cast(walls, { x, y }, dx, dy): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const { isUpright, line, from } of walls) {
    const travel = isUpright ? (line - x) / dx : (line - y) / dy;
    if (!(travel > 0 && travel < nearest)) continue;
    // Measured from the eye, where a hair's breadth is not lost to rounding.
    const along = travel * (isUpright ? dy : dx);
    const eye = isUpright ? y : x;
    if (along >= from - eye && along <= from + 1 - eye) nearest = travel;
  }
  return nearest;
}

/** An eye on a grid line belongs to the cell east or south of it. */
function insideCell(value): number {
  return Math.max(value, Math.floor(value) + 2 ** -30);
}

/** What is wrong with these spans, or undefined if they are all that is seen and no more. */
export function faultIn(spans, { floor, walls }, eye, range): string | undefined {
  const origin = { x: insideCell(eye.x), y: insideCell(eye.y) };
  const offAxis = (x, y) => {
    const angle = Math.atan2(x - origin.x, origin.y - y) - eye.angle;
    return Math.atan2(Math.sin(angle), Math.cos(angle));
  };
  for (const { x1, y1, x2, y2 } of spans) {
    for (const share of [0.002, 0.37, 0.71, 0.998]) {
      const [x, y] = [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
      const travel = cast(walls, origin, x - origin.x, y - origin.y);
      if (!(Math.abs(travel - 1) < TOLERANCE)) return `${x}, ${y} is ${travel < 1 ? 'hidden' : 'on no wall'}`;
      if (Math.abs(offAxis(x, y)) > eye.fov / 2 + TOLERANCE) return `${x}, ${y} is out of view`;
      if (Math.hypot(x - origin.x, y - origin.y) > range + TOLERANCE) return `${x}, ${y} is out of range`;
    }
  }
  // What is seen changes only at a corner, so a ray just to each side of every corner misses nothing.
  const corners = allCells({ width: floor.width + 1, height: floor.height + 1 }).map(({ x, y }) =>
    offAxis(x, y),
  );
  const fan = Array.from({ length: 16 }, (_, ray) => (ray / 15 - 0.5) * eye.fov * 0.9999);
  for (const ray of [...fan, ...corners.flatMap((angle) => [angle - 1e-5, angle + 1e-5])]) {
    if (Math.abs(ray) >= eye.fov / 2) continue;
    const [dx, dy] = [Math.sin(eye.angle + ray), -Math.cos(eye.angle + ray)];
    const distance = cast(walls, origin, dx, dy);
    // So close to a wall that the whole view fits within the tolerance, there is no span to speak of.
    if (distance * Math.min(eye.fov, 1) < TOLERANCE || distance > range - TOLERANCE) continue;
    const [x, y] = [origin.x + dx * distance, origin.y + dy * distance];
    if (!spans.some((span) => covers(span, x, y))) return `${x}, ${y} is seen but on no span`;
  }
  return undefined;
}

function covers({ x1, y1, x2, y2 }, x, y): boolean {
  const isBetween = (value, a, b) =>
    value >= Math.min(a, b) - TOLERANCE && value <= Math.max(a, b) + TOLERANCE;
  return isBetween(x, x1, x2) && isBetween(y, y1, y2);
}

const blocks = (width, height, isRock) =>
  Floor.fromSolids(
    width,
    height,
    allCells({ width, height }).map((cell) => Number(isRock(cell))),
  );
const generated = (options) => (width, height, random) =>
  generateMaze({ ...options, width, height, seed: random.next() }).floors[0];

const SCENES = {
  'a block maze': generated({ loops: 0.5 }),
  'a thin maze': generated({ algorithm: 'kruskal', walls: 'thin', loops: 0.5 }),
  rooms: generated({ algorithm: 'rooms', walls: 'thin' }),
  'scattered blocks': generated({ algorithm: 'scatter', density: 0.8 }),
  'scattered thin walls': generated({ algorithm: 'scatter', walls: 'thin', density: 0.85 }),
  'an open hall': (width, height) => blocks(width, height, () => false),
  pillars: (width, height) => blocks(width, height, ({ x, y }) => x % 2 === 1 && y % 2 === 1),
  'blocks that touch at corners': (width, height) =>
    blocks(width, height, ({ x, y }) => (x + y) % 5 === 0 || (x - y) % 7 === 3),
};

export const SCENE_NAMES = Object.keys(SCENES);

export function randomScene(name, random) {
  const floor = SCENES[name](random.between(5, 13), random.between(5, 13), random);
  return { floor, walls: wallsOf(floor), cells: openCells(floor) };
}

/** Half of its choices are the awkward ones: grid lines, the centre, eighths of a turn, the extremes. */
export function randomView({ cells }, random) {
  const fraction = () => random.next() / 2 ** 32;
  const either = (awkward, plain) => (random.chance(0.5) ? random.pick(awkward) : plain);
  const cell = random.pick(cells);
  const eye = {
    x: cell.x + either([0, 0, 0.5, 0.5, 0.25], fraction()),
    y: cell.y + either([0, 0, 0.5, 0.5, 0.25], fraction()),
    angle: either([(random.between(-16, 16) * Math.PI) / 4], (fraction() - 0.5) * 20),
    fov: either([1e-4, Math.PI / 2, Math.PI / 2, Math.PI - 1e-9], 0.01 + fraction() * 3.1),
  };
  return { eye, range: either([0, 1, 2.5, 5, Infinity, Infinity, Infinity], fraction() * 12) };
}
