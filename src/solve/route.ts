import { type Action, TURNS } from '../maze/action.ts';
import { checkIsDungeon } from '../maze/arguments.ts';
import { type Dungeon, isGoal } from '../maze/dungeon.ts';
import { COMPASS, type Heading } from '../maze/heading.ts';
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
  const actions: Action[] = [];
  const steps = followRoute(dungeon, progress, (_, quarters) => {
    const turn = TURNS[quarters];
    if (turn) actions.push(turn);
    actions.push('forward');
  });
  return steps === null ? null : { steps, actions };
}

/** A shortest route as places, for drawing. */
export function routeLegs(dungeon: Dungeon, progress: Progress = startingProgress(dungeon)): Leg[] | null {
  const legs: Leg[] = [];
  return followRoute(dungeon, progress, (leg) => legs.push(leg)) === null ? null : legs;
}

/** Visits each leg with the clockwise quarter turns that come before it, and gives their number. */
function followRoute(
  dungeon: Dungeon,
  start: Progress,
  visit: (leg: Leg, quarters: number) => void,
): number | null {
  const way = isGoal(dungeon, start.pose) ? [] : shortestWay(dungeon, start);
  if (!way) return null;
  let progress = start;
  let { floor, x, y } = start.pose;
  let facing = COMPASS[start.pose.heading].quarters;
  for (const { heading: toward, dx, dy, bit, quarters } of way) {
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
  return way.length;
}
