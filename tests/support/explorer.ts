// A sensible player of a first-person time attack, who knows the goal's bearing and the way they came.
import { STEP_MS, TURN_MS } from '../../src/generate/time-attack.ts';
import { DIRECTIONS } from '../../src/maze/heading.ts';
import { neighbour, placeId, samePlace } from '../../src/maze/pose.ts';
import { scanCorridor } from '../../src/sight/scan.ts';

/** Takes the untried way that points most nearly at the goal, shuns dead ends in plain view, and backs up. */
export function secondsToExplore(floor, start, goal): number {
  const tried = new Set([placeId(start)]);
  const trail = [];
  let pose = start;
  let ms = 0;
  const isPlainlyBlind = (heading) => {
    const { left, right, deadEnd } = scanCorridor(floor, { ...pose, heading });
    const leadsOn = (_, ahead) =>
      ahead > 0 && (!left[ahead] || !right[ahead] || samePlace(neighbour(pose, heading, ahead), goal));
    return deadEnd !== null && !left.some(leadsOn);
  };
  const alignment = ({ dx, dy }) => dx * (goal.x - pose.x) + dy * (goal.y - pose.y);
  while (!samePlace(pose, goal)) {
    const [best] = DIRECTIONS.filter(
      ({ heading }) => !isPlainlyBlind(heading) && !tried.has(placeId(neighbour(pose, heading))),
    ).sort((a, b) => alignment(b) - alignment(a));
    const { heading } = best ?? trail.pop();
    if (best) trail.push(DIRECTIONS[best.quarters ^ 2]);
    ms += STEP_MS + (heading === pose.heading ? 0 : TURN_MS);
    pose = { ...neighbour(pose, heading), heading };
    tried.add(placeId(pose));
  }
  return ms / 1000;
}
