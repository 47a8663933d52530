// The corridor in words, from the same scan that draws it.

import { BEARINGS } from '../../game/events.ts';
import type { Game } from '../../game/game.ts';
import { isGoal } from '../../maze/dungeon.ts';
import type { KeyKind } from '../../maze/features.ts';
import { COMPASS, type Heading, quartersBetween, turned } from '../../maze/heading.ts';
import { neighbour, type Place, sideId } from '../../maze/pose.ts';
import { scanLane } from '../../sight/scan.ts';
import { featureName } from '../run/names.ts';
import type { Session } from '../run/session.ts';
import { text } from '../run/texts/index.ts';
import { hudText } from './texts/index.ts';
import { goalBearing, positionText } from './whereabouts.ts';

const HANDS = ['left', 'right'] as const;

/** What matters after an action: the facing, the way ahead, and any monster. */
export function describeAhead(session: Session): string[] {
  const { game } = session;
  const facing = hudText.facing(text.things.headings[game.believedPose.heading]);
  const isDark = game.dungeon.floors[game.pose.floor].isDark(game.pose.x, game.pose.y);
  return [
    ...(isDark ? [hudText.tooDark] : []),
    ...(session.presentation.narration?.dangers?.(game) ?? []),
    facing,
    ...describeLane(session, game.pose.heading, true),
    ...describeCompany(session),
  ];
}

/** Everything: the place, all four ways, and the player's state. */
export function describeSurroundings(session: Session): string[] {
  const { game } = session;
  const { things, play } = text;
  const ways = BEARINGS.flatMap((bearing, quarters) => {
    const heading = turned(game.pose.heading, quarters);
    const lane = describeLane(session, heading, false);
    const isTrodden =
      isClear(game, game.pose, heading) && game.knownAt(neighbour(game.pose, heading))?.walked;
    return [hudText.toward(things.bearings[bearing]), ...lane, ...(isTrodden ? [hudText.walked] : [])];
  });
  const underfoot = contentsOf(session, game.pose);
  const bearing = goalBearing(session);
  const state = [
    underfoot && hudText.here(underfoot),
    ...(session.presentation.narration?.state(game) ?? []),
    ...(game.view.keys as KeyKind[]).map((key) => hudText.sentence(things.keys[key])),
    game.timeLeft !== null && hudText.measure(hudText.timeLeft, Math.ceil(game.timeLeft / 1000)),
    bearing && hudText.sentence(hudText.goalBearing(bearing.point)),
  ];
  return [
    hudText.sentence(`${play.floor(game.pose.floor + 1)}, ${positionText(game)}`),
    hudText.facing(things.headings[game.believedPose.heading]),
    ...(session.presentation.narration?.dangers?.(game) ?? []),
    ...ways,
    ...describeCompany(session),
    ...state.filter((sentence) => typeof sentence === 'string'),
  ];
}

/** `withNearSides` adds what is on either hand in the player's own cell. */
function describeLane(session: Session, heading: Heading, withNearSides: boolean): string[] {
  const { things } = text;
  const { game } = session;
  const { pose, light } = game;
  const scan = scanLane(game.occluders, { ...pose, heading }, light);
  const sentences: string[] = [];
  const openSide = session.presentation.narration?.openSide;
  const toldUntil = { left: -1, right: -1 };
  scan.left.forEach((_, steps) => {
    const place = neighbour(pose, heading, steps);
    const contents = steps > 0 && contentsOf(session, place);
    if (contents) sentences.push(hudText.ahead(contents, steps));
    for (const hand of steps > 0 || withNearSides ? HANDS : []) {
      const sideAt = (step: number): string =>
        sideName(game, neighbour(pose, heading, step), turned(heading, BEARINGS.indexOf(hand)));
      const side = sideAt(steps);
      if (steps <= toldUntil[hand]) continue;
      let end = steps;
      while (end < scan.left.length && sideAt(end) === things.opening) end++;
      if (openSide && end > steps + 1) {
        toldUntil[hand] = end - 1;
        sentences.push(openSide(things.bearings[hand], steps, end - 1));
      } else if (!scan[hand][steps] || side !== things.wall)
        sentences.push(hudText.beside(side, things.bearings[hand], steps));
    }
    const next = sideName(game, place, heading);
    if (steps + 1 === scan.deadEnd || next !== things.opening) sentences.push(hudText.ahead(next, steps + 1));
  });
  return scan.deadEnd === null ? [...sentences, hudText.clearFor(light)] : sentences;
}

function describeCompany({ game, guide, presentation }: Session): string[] {
  const { things } = text;
  const monsters = presentation.narration?.company?.(game) ?? [];
  const leg = guide?.nextLeg;
  return leg
    ? [
        ...monsters,
        hudText.routeGoes(things.bearings[BEARINGS[quartersBetween(game.pose.heading, leg.toward)]]),
      ]
    : monsters;
}

function isClear(game: Game, { x, y }: Place, heading: Heading): boolean {
  return (game.occluders.exitsAt(x, y) & COMPASS[heading].bit) !== 0;
}

function sideName({ dungeon, progress }: Game, place: Place, heading: Heading): string {
  const { things } = text;
  const floor = dungeon.floors[place.floor];
  const side = floor.sideAt(place.x, place.y, heading);
  const beyond = neighbour(place, heading);
  const id = sideId(place, heading);
  if (side === 'wall') return things.wall;
  if (side === 'open') return floor.isDark(beyond.x, beyond.y) ? things.darkness : things.opening;
  if (progress.open.has(id)) return things.openDoor;
  if (side.kind === 'locked' && !progress.unlocked.has(id)) return things.locks[side.key];
  if (side.kind === 'secret' && !progress.found.has(id)) return things.markedWall;
  if (side.kind === 'one-way') return side.heading === heading ? things.doors['one-way'] : things.barredDoor;
  return things.doors.door;
}

function contentsOf({ game, presentation }: Session, place: Place): string | undefined {
  if (isGoal(game.dungeon, place)) return presentation.narration?.goal?.() ?? text.things.goal;
  const warning = game.warningAt(place);
  if (warning) return presentation.narration?.warning?.(warning);
  const feature = game.featureAt(place);
  return feature && featureName(feature, place.floor);
}
