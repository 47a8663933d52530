// Copying, moving and clearing areas.
import type { Dungeon } from '../../../maze/dungeon.ts';
import type { Floor } from '../../../maze/floor.ts';
import { HEADINGS } from '../../../maze/heading.ts';
import type { Cell, Place } from '../../../maze/pose.ts';
import { type Area, isIn } from './area.ts';
import { type Revision, revise } from './revision.ts';

/** Dungeons never change, so a copy need only remember where it came from. */
export interface Clip {
  readonly dungeon: Dungeon;
  readonly area: Area;
}

/** Copies an area's ground, sides and features. What falls outside the target is dropped. */
export function stamp(source: Floor, area: Area, target: Floor, at: Cell): void {
  const [dx, dy] = [at.x - area.x, at.y - area.y];
  eachCell(area, (x, y) => {
    target.setSolid(x + dx, y + dy, source.isSolid(x, y));
    target.setDark(x + dx, y + dy, source.isDark(x, y));
    target.setFeature(x + dx, y + dy, source.featureAt(x, y));
  });
  eachCell(area, (x, y) => {
    if (source.isSolid(x, y)) return;
    for (const heading of HEADINGS) target.setSide(x + dx, y + dy, heading, source.sideAt(x, y, heading));
  });
}

function eachCell(area: Area, visit: (x: number, y: number) => void): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) visit(x, y);
  }
}

/** Whether emptiness here is rock. It is not on a floor of thin walls alone. */
export function isDugFromRock(floor: Floor): boolean {
  if (floor.walls === 'block') return true;
  for (let y = 0; y < floor.height; y++) {
    for (let x = 0; x < floor.width; x++) if (floor.isSolid(x, y)) return true;
  }
  return false;
}

function carried(place: Place, area: Area, to: Place): Place {
  return { floor: to.floor, x: place.x - area.x + to.x, y: place.y - area.y + to.y };
}

function wipe(revision: Revision, area: Area): void {
  const floor = revision.floor(area.floor);
  const leavesRock = isDugFromRock(floor);
  eachCell(area, (x, y) => {
    floor.setSolid(x, y, true);
    if (leavesRock) return;
    floor.setSolid(x, y, false);
    for (const heading of HEADINGS) floor.setSide(x, y, heading, 'open');
  });
}

export function clearArea(dungeon: Dungeon, area: Area): Dungeon {
  return revise(dungeon, (revision) => {
    wipe(revision, area);
    revision.goals = revision.goals.filter((goal) => !isIn(area, goal));
  });
}

/** A transport that led within the clip leads within the copy. */
export function paste(dungeon: Dungeon, { dungeon: source, area }: Clip, to: Place): Dungeon {
  return revise(dungeon, (revision) => {
    const floor = revision.floor(to.floor);
    const covered = { ...area, ...to };
    stamp(source.floors[area.floor], area, floor, to);
    for (const { x, y, feature } of floor.features()) {
      if ('to' in feature && isIn(covered, { floor: to.floor, x, y }) && isIn(area, feature.to))
        floor.setFeature(x, y, { ...feature, to: carried(feature.to, area, to) });
    }
    revision.goals = [
      ...revision.goals.filter((goal) => !isIn(covered, goal)),
      ...source.goals.filter((goal) => isIn(area, goal)).map((goal) => carried(goal, area, to)),
    ];
  });
}

/** The start and the goals go along, and whatever led into the area still does. */
export function moveArea(dungeon: Dungeon, area: Area, to: Place): Dungeon {
  if (to.x === area.x && to.y === area.y && to.floor === area.floor) return dungeon;
  return revise(dungeon, (revision) => {
    wipe(revision, area);
    stamp(dungeon.floors[area.floor], area, revision.floor(to.floor), to);
    revision.goals = revision.goals.filter((goal) => isIn(area, goal) || !isIn({ ...area, ...to }, goal));
    revision.relocate((place) => (isIn(area, place) ? carried(place, area, to) : place));
  });
}
