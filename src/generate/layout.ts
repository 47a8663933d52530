// Turns a carver's cells and passages into a floor with block or thin walls.

import { Floor, SOLID, type WallKind } from '../maze/floor.ts';
import type { Cell } from '../maze/pose.ts';
import { type Carver, EAST, Grid, type OnProgress, SOUTH, WAYS_IN } from './grid.ts';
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

/** By a cell's exits, those of the block beside it: straight through if it is a passage, or else rock. */
const [BLOCK_TO_EAST, BLOCK_TO_SOUTH] = [EAST, SOUTH].map((way) =>
  Uint8Array.from(WAYS_IN, (ways) => (ways.includes(way) ? (1 << way) | (1 << (way ^ 2)) : SOLID)),
);

/** Makes a generator of a carver. The cells that the carver leaves with no passage become rock. */
export function carved(carve: Carver): Generator {
  return ({ width, height, walls, loops, placement }, random, onProgress) => {
    const scale = walls === 'block' ? 2 : 1;
    const grid = new Grid(Math.floor(width / scale), Math.floor(height / scale), onProgress);
    carve(grid, random);
    openDeadEnds(grid, loops, random);
    const floor = Floor.fromExits(grid.width, grid.height, exitsOrRock(grid));
    const origin = floor.cellOf(grid.exits.findIndex((exits) => exits !== 0));
    const { start, goal } = placeEnds(floor, origin, placement, random);
    if (walls === 'thin') return { floor, start, goal };
    return { floor: inBlocks(grid), start: blockOf(start), goal: blockOf(goal) };
  };
}

function exitsOrRock(grid: Grid): Uint8Array {
  const exits = grid.exits.slice();
  for (let cell = exits.indexOf(0); cell >= 0; cell = exits.indexOf(0, cell)) exits[cell] = SOLID;
  return exits;
}

/** With block walls, cells lie at odd coordinates, and the blocks between them are walls or passages. */
function blockOf({ x, y }: Cell): Cell {
  return { x: 2 * x + 1, y: 2 * y + 1 };
}

function inBlocks(grid: Grid): Floor {
  const { x: width, y: height } = blockOf({ x: grid.width, y: grid.height });
  const floor = Floor.fromExits(width, height, exitsOfBlocks(grid, width, height), 'block');
  for (const hall of grid.halls) {
    for (let y = hall.y + 1; y < hall.y + hall.height; y++) {
      for (let x = hall.x + 1; x < hall.x + hall.width; x++) floor.setSolid(2 * x, 2 * y, false);
    }
  }
  return floor;
}

function exitsOfBlocks(
  { exits, width: columns, height: rows }: Grid,
  width: number,
  height: number,
): Uint8Array {
  const blocks = new Uint8Array(width * height).fill(SOLID);
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0, block = (2 * y + 1) * width + 1; x < columns; x++, cell++, block += 2) {
      blocks[block] = exits[cell] || SOLID;
      blocks[block + 1] = BLOCK_TO_EAST[exits[cell]];
      blocks[block + width] = BLOCK_TO_SOUTH[exits[cell]];
    }
  }
  return blocks;
}
