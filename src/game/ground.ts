// The lie of the land as monsters, blows and noises meet it.
import { type Dungeon, featureAt } from '../maze/dungeon.ts';
import type { Side } from '../maze/floor.ts';
import { HEADINGS, type Heading, turned } from '../maze/heading.ts';
import { neighbour, type Place, type Pose, sideId } from '../maze/pose.ts';
import type { Progress } from '../maze/progress.ts';

export interface Ground {
  readonly dungeon: Dungeon;
  readonly progress: Progress;
}

/** A noise as it arrives in one cell. */
export interface Echo {
  readonly place: Place;
  readonly distance: number;
  /** The way back to the source, except at the source. */
  readonly back?: { readonly toward: Heading; readonly echo: Echo };
}

/** A shut door deadens a noise by this many cells. So does a hazard, which makes hunters go round it. */
const MUFFLING = 2;

export function sideOf({ dungeon }: Ground, { floor, x, y }: Place, toward: Heading): Side {
  return dungeon.floors[floor].sideAt(x, y, toward);
}

/** Whether this side is open, or has a door that stands open. */
export function isClear(ground: Ground, place: Place, toward: Heading): boolean {
  const side = sideOf(ground, place, toward);
  return side === 'open' || (side !== 'wall' && ground.progress.open.has(sideId(place, toward)));
}

/** Monsters keep off these. */
export function isHazard({ dungeon }: Pick<Ground, 'dungeon'>, place: Place): boolean {
  const feature = featureAt(dungeon, place);
  return feature !== undefined && (feature.kind === 'pit' || 'to' in feature);
}

/** The cells straight ahead, up to the first wall or shut door. */
export function laneFrom(ground: Ground, pose: Pose, reach: number): Place[] {
  const lane: Place[] = [];
  for (let place: Place = pose; lane.length < reach && isClear(ground, place, pose.heading); ) {
    place = neighbour(place, pose.heading);
    lane.push(place);
  }
  return lane;
}

/** Follows a noise along the passages, and gives what it sounds like in a cell of the same floor. */
export function spreadNoise(
  ground: Ground,
  source: Place,
  reach: number,
): (place: Place) => Echo | undefined {
  const { width } = ground.dungeon.floors[source.floor];
  const echoes = new Map<number, Echo>();
  const byDistance: Echo[][] = Array.from({ length: reach + 1 }, () => []);
  byDistance[0].push({ place: source, distance: 0 });
  for (const ring of byDistance) {
    for (const echo of ring) {
      const { place } = echo;
      if (echoes.has(place.y * width + place.x)) continue;
      echoes.set(place.y * width + place.x, echo);
      for (const toward of HEADINGS) {
        if (sideOf(ground, place, toward) === 'wall') continue;
        const next = neighbour(place, toward);
        const isMuffled = !isClear(ground, place, toward) || isHazard(ground, next);
        const distance = echo.distance + 1 + (isMuffled ? MUFFLING : 0);
        byDistance[distance]?.push({ place: next, distance, back: { toward: turned(toward, 2), echo } });
      }
    }
  }
  return ({ x, y }) => echoes.get(y * width + x);
}

export function trailOf(echo: Echo): Heading[] {
  const trail: Heading[] = [];
  for (let { back } = echo; back; back = back.echo.back) trail.push(back.toward);
  return trail;
}
