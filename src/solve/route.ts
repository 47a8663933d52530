import { type Action, TURNS } from '../maze/action.ts';
import { checkIsDungeon } from '../maze/arguments.ts';
import { type Dungeon, isGoal } from '../maze/dungeon.ts';
import { COMPASS, DIRECTIONS, type Heading } from '../maze/heading.ts';
import type { Place } from '../maze/pose.ts';
import { type Progress, startingProgress } from '../maze/progress.ts';
import { step } from '../maze/step.ts';
import { shortestWay } from './shortest-way.ts';

export interface Solution {
  /** The least number of moves to a goal. Turns, falls and teleports add none. */
  steps: number;
  actions: Action[];
}

/** One step of a route: from this place, this way. */
export interface Leg extends Place {
  readonly toward: Heading;
}

/** A shortest route from the start, or null if no goal can be reached. */
export function solve(dungeon: Dungeon): Solution | null {
  checkIsDungeon(dungeon);
  return solveFrom(dungeon, startingProgress(dungeon));
}

export function solveFrom(dungeon: Dungeon, progress: Progress): Solution | null {
  const ways = waysFrom(dungeon, progress);
  if (!ways) return null;
  // Room for a turn before every step. Growing a list this long would cost as much as the search.
  const actions = new Array<Action>(2 * ways.length);
  let count = 0;
  follow(dungeon, progress, ways, (_, quarters) => {
    const turn = TURNS[quarters];
    if (turn) actions[count++] = turn;
    actions[count++] = 'forward';
  });
  actions.length = count;
  return { steps: ways.length, actions };
}

/** A shortest route as places, for drawing. */
export function routeLegs(dungeon: Dungeon, progress: Progress = startingProgress(dungeon)): Leg[] | null {
  const ways = waysFrom(dungeon, progress);
  if (!ways) return null;
  const legs: Leg[] = [];
  follow(dungeon, progress, ways, (leg) => legs.push(leg));
  return legs;
}

function waysFrom(dungeon: Dungeon, progress: Progress): Uint8Array | null {
  return isGoal(dungeon, progress.pose) ? new Uint8Array() : shortestWay(dungeon, progress);
}

/** Visits each leg with the clockwise quarter turns that come before it. */
function follow(
  dungeon: Dungeon,
  start: Progress,
  ways: Uint8Array,
  visit: (leg: Leg, quarters: number) => void,
): void {
  let progress = start;
  let { floor, x, y } = start.pose;
  let facing = COMPASS[start.pose.heading].quarters;
  for (let index = 0; index < ways.length; index++) {
    const { heading: toward, dx, dy, bit, quarters } = DIRECTIONS[ways[index]];
    visit({ floor, x, y, toward }, (quarters - facing) & 3);
    // The rule must see each door and feature, since they change the keys or the pose.
    if (dungeon.floors[floor].featureAt(x + dx, y + dy) || !(dungeon.floors[floor].exitsAt(x, y) & bit)) {
      progress = step(dungeon, { ...progress, pose: { floor, x, y, heading: toward } }, 'forward').progress;
      ({ floor, x, y } = progress.pose);
      facing = COMPASS[progress.pose.heading].quarters;
    } else {
      x += dx;
      y += dy;
      facing = quarters;
    }
  }
}
