// The baseline for visibility: the usual grid ray caster, with one ray for each column of a screen.
// It allocates nothing, takes one sine and cosine a frame, and reads the floor as a flat array.
import type { Floor } from '../../src/maze/floor.ts';
import { COMPASS } from '../../src/maze/heading.ts';
import type { Eye } from '../../src/sight/sweep.ts';

export const COLUMNS = 1920;

const [NORTH, EAST, SOUTH, WEST] = [COMPASS.N.bit, COMPASS.E.bit, COMPASS.S.bit, COMPASS.W.bit];

/** The caster gives each column's depth along the line of sight, in an array that it reuses. */
export function rayCasterFor(floor: Floor): (eye: Eye, range: number) => Float64Array {
  const { width, height } = floor;
  const exits = Uint8Array.from({ length: width * height }, (_, index) => floor.exitsOf(index));
  const depths = new Float64Array(COLUMNS);
  return ({ x, y, angle, fov }, range) => {
    const [sin, cos, spread] = [Math.sin(angle), Math.cos(angle), Math.tan(fov / 2)];
    const [east, south] = [x - Math.floor(x), y - Math.floor(y)];
    const home = Math.floor(y) * width + Math.floor(x);
    for (let column = 0; column < COLUMNS; column++) {
      const slope = ((2 * column + 1) / COLUMNS - 1) * spread;
      const dx = sin + slope * cos;
      const dy = slope * sin - cos;
      const gapX = Math.abs(1 / dx);
      const gapY = Math.abs(1 / dy);
      const sideX = dx < 0 ? WEST : EAST;
      const sideY = dy < 0 ? NORTH : SOUTH;
      const strideX = dx < 0 ? -1 : 1;
      const strideY = dy < 0 ? -width : width;
      const limit = range / Math.sqrt(1 + slope * slope);
      let nextX = (dx < 0 ? east : 1 - east) * gapX;
      let nextY = (dy < 0 ? south : 1 - south) * gapY;
      let cell = home;
      let depth = 0;
      for (;;) {
        if (nextX < nextY) {
          depth = nextX;
          if (depth > limit || !(exits[cell] & sideX)) break;
          cell += strideX;
          nextX += gapX;
        } else {
          depth = nextY;
          if (depth > limit || !(exits[cell] & sideY)) break;
          cell += strideY;
          nextY += gapY;
        }
      }
      depths[column] = depth > limit ? Number.POSITIVE_INFINITY : depth;
    }
    return depths;
  };
}
