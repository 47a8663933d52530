// Turns a carver's cells and passages into a floor with block or thin walls.

import { Floor, type WallKind } from '../maze/floor.ts';
import { COMPASS } from '../maze/heading.ts';
import type { Cell } from '../maze/pose.ts';
import { type Carver, Grid, type OnProgress } from './grid.ts';
import { openDeadEnds } from './loops.ts';
import { type Ends, type Placement, placeEnds } from './placement.ts';
import type { Random } from './random.ts';

/** What a generator is asked for. */
export interface Recipe {
  readonly width: number;
  readonly height: number;
  readonly walls: WallKind;
  readonly loops: number;
  readonly density: number;
  readonly placement: Placement;
}

export interface Layout extends Ends {
  readonly floor: Floor;
}

export type Generator = (recipe: Recipe, random: Random, onProgress?: OnProgress) => Layout;

/** Makes a generator of a carver. The cells that the carver leaves with no passage become rock. */
export function carved(carve: Carver): Generator {
  return ({ width, height, walls, loops, placement }, random, onProgress) => {
    const scale = walls === 'block' ? 2 : 1;
    const grid = new Grid(Math.floor(width / scale), Math.floor(height / scale), onProgress);
    carve(grid, random);
    openDeadEnds(grid, loops, random);
    const floor = Floor.fromExits(grid.width, grid.height, grid.exits);
    const origin = floor.cellOf(grid.exits.findIndex((exits) => exits !== 0));
    const { start, goal } = placeEnds(floor, origin, placement, random);
    if (walls === 'block') return { floor: inBlocks(grid), start: blockOf(start), goal: blockOf(goal) };
    for (let cell = grid.exits.indexOf(0); cell >= 0; cell = grid.exits.indexOf(0, cell + 1)) {
      const { x, y } = floor.cellOf(cell);
      floor.setSolid(x, y, true);
    }
    return { floor, start, goal };
  };
}

/** With block walls, cells lie at odd coordinates, and the blocks between them are walls or passages. */
function blockOf({ x, y }: Cell): Cell {
  return { x: 2 * x + 1, y: 2 * y + 1 };
}

function inBlocks(grid: Grid): Floor {
  const { x: width, y: height } = blockOf({ x: grid.width, y: grid.height });
  const solids = new Uint8Array(width * height).fill(1);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const exits = grid.exits[grid.cellAt(x, y)];
      const block = (2 * y + 1) * width + 2 * x + 1;
      solids[block] = Number(exits === 0);
      solids[block + 1] = Number((exits & COMPASS.E.bit) === 0);
      solids[block + width] = Number((exits & COMPASS.S.bit) === 0);
    }
  }
  for (const hall of grid.halls) {
    const { x, y } = blockOf(hall);
    for (let row = y; row < y + 2 * hall.height - 1; row++) {
      solids.fill(0, row * width + x, row * width + x + 2 * hall.width - 1);
    }
  }
  return Floor.fromSolids(width, height, solids);
}
