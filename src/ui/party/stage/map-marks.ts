// The fight on the minimap.
import type { Game } from '../../../game/game.ts';
import { angleOf } from '../../../maze/heading.ts';
import { facing, type Place, type Pose } from '../../../maze/pose.ts';
import type { Icon } from '../../../render/map/icons.ts';
import type { MapMark } from '../../../render/map/minimap.ts';
import { foeIcon } from '../lore/icons.ts';
import { viewOf } from '../view.ts';
import { forecastOf, outlineOf } from './aim.ts';
import { PROP_ICONS } from './icons.ts';
import { gazesOf } from './patrols.ts';

const THREAT: Icon = { path: 'M-8.5-8.5H8.5V8.5H-8.5Z', ink: 'danger' };
const FACING: Icon = { path: 'M-5-11 0-17 5-11Z', ink: 'monster', isFilled: true };
const WATCHED: Icon = { path: `${THREAT.path}M-5 3 0-3 5 3`, ink: 'sun' };
const BORDER: Icon = { path: 'M-10-10H10', ink: 'goal' };
const SIGHTS: Icon = { path: 'M-8-3V-8H-3M3-8H8V-3M8 3V8H3M-3 8H-8V3', ink: 'goal' };

export function mapMarks(game: Game): (Place & MapMark)[] {
  const { monsters, props } = viewOf(game);
  const { cells, shifts, targets } = forecastOf(game);
  // One that hunts the party is heard plainly enough to place, even from behind. So is a patrol on known ground.
  const known = monsters.filter(
    ({ seen, stance, at }) => seen || stance === 'hunting' || (stance === 'patrol' && game.map.hasSeen(at)),
  );
  const watched = gazesOf(game).flatMap((gaze) => gaze.cells.filter((cell) => game.map.hasSeen(cell)));
  return [
    ...watched.map((cell) => pointing(cell, WATCHED)),
    ...[...monsters, ...props].flatMap(({ threat }) => threat.map((cell) => ({ ...cell, icon: THREAT }))),
    ...props.map(({ kind, at }) => ({ ...at, icon: PROP_ICONS[kind] })),
    ...known.map(({ kind, at }) => ({ ...at, icon: foeIcon(kind) })),
    // Which way one looks matters until it has noticed the party.
    ...known
      .filter(({ stance }) => stance === 'idle')
      .map(({ at, heading }) => pointing(facing(at, heading), FACING)),
    ...outlineOf(cells, game.pose).map((side) => pointing(side, BORDER)),
    ...targets.map(({ at }) => ({ ...at, icon: SIGHTS, isKeptInView: true })),
    ...shifts.map(({ from, to }) => ({
      ...to,
      icon: arrowIcon(to.x - from.x, to.y - from.y),
      isKeptInView: true,
    })),
  ];
}

function pointing(pose: Pose, icon: Icon): Place & MapMark {
  return { ...pose, icon: { ...icon, angle: angleOf(pose.heading) } };
}

/** It ends in its own square, and comes from so many cells away. */
function arrowIcon(east: number, south: number): Icon {
  const tail = Math.round(Math.hypot(east, south) * 20) - 8;
  return { path: `M0 ${tail}V-4m-5 6 5-6 5 6`, ink: 'goal', angle: Math.atan2(east, -south) };
}
