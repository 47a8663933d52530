import type { Dungeon } from '../maze/dungeon.ts';
import { COMPASS, DIRECTIONS, type Direction, turned } from '../maze/heading.ts';
import type { Cell } from '../maze/pose.ts';

/**
 * For each cell of a floor, the mask of sides across which more than a plain step may happen:
 * those with a door, and those that lead to a feature or a goal. Searches ask the step rule about these.
 */
export function eventfulSides(dungeon: Dungeon, floorIndex: number): Uint8Array {
  const floor = dungeon.floors[floorIndex];
  const masks = new Uint8Array(floor.width * floor.height);
  const markWayIn = ({ x, y }: Cell, { heading, dx, dy }: Direction): void => {
    if (floor.sideAt(x, y, heading) === 'wall') return;
    masks[(y + dy) * floor.width + x + dx] |= COMPASS[turned(heading, 2)].bit;
  };
  for (const cell of [...floor.features(), ...dungeon.goals.filter((goal) => goal.floor === floorIndex)]) {
    for (const direction of DIRECTIONS) markWayIn(cell, direction);
  }
  for (const door of floor.doors()) {
    masks[door.y * floor.width + door.x] |= COMPASS[door.side].bit;
    markWayIn(door, COMPASS[door.side]);
  }
  return masks;
}
