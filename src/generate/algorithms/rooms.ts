import { type Area, EAST, type Grid, randomWayIn, SOUTH, WAYS_IN, WEST } from '../grid.ts';
import type { Random } from '../random.ts';
import { kruskal } from './kruskal.ts';

const MIN_ROOM_SIDE = 2;
const MAX_ROOM_SIDE = 4;
const DOORWAYS_A_ROOM = 2;
/** One blind corridor in this many is left in. */
const BLIND_CORRIDOR_ODDS = 4;

/** Scatters rooms, threads corridors between them, joins it all, and fills most blind corridors back in. */
export function rooms(grid: Grid, random: Random): void {
  for (let tries = 0; tries < grid.size; tries++) {
    const room = randomRoom(grid, random);
    if (standsApart(grid, room)) grid.openHall(room);
  }
  for (let cell = 0; cell < grid.size; cell++) {
    if (grid.exits[cell] === 0) digCorridors(grid, cell, random);
  }
  for (const room of grid.halls) openDoorways(grid, room, random);
  kruskal(grid, random);
  fillBlindCorridors(grid, random);
}

function randomRoom(grid: Grid, random: Random): Area {
  const width = sideWithin(grid.width, random);
  const height = sideWithin(grid.height, random);
  return {
    x: random.between(0, grid.width - width),
    y: random.between(0, grid.height - height),
    width,
    height,
  };
}

/** A room takes at most half of each side, so that a small grid still has corridors. */
function sideWithin(length: number, random: Random): number {
  return Math.max(MIN_ROOM_SIDE, Math.min(random.between(MIN_ROOM_SIDE, MAX_ROOM_SIDE), length >> 1));
}

/** Whether a corridor still fits between this room and every other. */
function standsApart(grid: Grid, { x, y, width, height }: Area): boolean {
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + height, grid.height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + width, grid.width - 1); column++) {
      if (grid.exits[grid.cellAt(column, row)] !== 0) return false;
    }
  }
  return true;
}

/** A backtracker that mostly keeps straight on. */
function digCorridors(grid: Grid, first: number, random: Random): void {
  const trail = [first];
  let way = EAST;
  while (trail.length > 0) {
    const cell = trail[trail.length - 1];
    const untouched = grid.untouchedSides(cell);
    if (untouched === 0) trail.pop();
    else {
      if (!(untouched & (1 << way)) || random.below(4) === 0) way = randomWayIn(untouched, random);
      trail.push(grid.open(cell, way));
    }
  }
}

/** Each is in a different wall, so that a room is a place to walk through. */
function openDoorways(grid: Grid, { x, y, width, height }: Area, random: Random): void {
  const inner = grid.sides[grid.cellAt(x, y)] & grid.sides[grid.cellAt(x + width - 1, y + height - 1)];
  for (const way of random.shuffle([...WAYS_IN[inner]]).slice(0, DOORWAYS_A_ROOM)) {
    const doorway =
      way === EAST || way === WEST
        ? grid.cellAt(way === EAST ? x + width - 1 : x, y + random.below(height))
        : grid.cellAt(x + random.below(width), way === SOUTH ? y + height - 1 : y);
    grid.open(doorway, way);
  }
}

function fillBlindCorridors(grid: Grid, random: Random): void {
  for (const deadEnd of grid.deadEnds()) {
    if (random.below(BLIND_CORRIDOR_ODDS) === 0) continue;
    for (let cell = deadEnd; grid.isDeadEnd(cell); ) cell = grid.close(cell, WAYS_IN[grid.exits[cell]][0]);
  }
}
