// The lines of what stands in a cell.
import { isGoal, openHeading } from '../maze/dungeon.ts';
import type { Feature } from '../maze/features.ts';
import { angleOf, DIRECTIONS } from '../maze/heading.ts';
import type { Place } from '../maze/pose.ts';
import * as fixtures from './figures/fixtures.ts';
import type { Figure } from './figures/parts.ts';
import { goalFigure, itemFigure, keyFigure } from './figures/pickups.ts';
import type { Scene } from './scene.ts';
import type { Drawing } from './sketch.ts';
import { clamp } from './space.ts';
import type { Stance } from './viewpoint.ts';

interface Showing {
  readonly figure: Figure;
  /** Which way it faces: a compass angle, the cell's entrance, or always the viewer. */
  readonly faces: number | 'entrance' | 'viewer';
  /** It is in the way, so it shrinks to nothing as the player walks into its cell. */
  readonly yields?: boolean;
}

const COVERED: readonly Feature['kind'][] = ['key', 'item', 'gear', 'landmark'];

export function drawContents(sketch: Drawing, scene: Scene, place: Place, stance: Stance): void {
  const floor = scene.dungeon.floors[place.floor];
  const x = place.x + 0.5;
  const y = place.y + 0.5;
  const route = scene.routeAt?.(place) ?? 0;
  for (const { dx, dy, bit } of DIRECTIONS) {
    if (route & bit) sketch.addLine([x, y, 0], [x + dx / 2, y + dy / 2, 0], 'route', 1);
  }
  const feature = floor.featureAt(place.x, place.y);
  const showing = isGoal(scene.dungeon, place)
    ? { figure: (scene.prize ?? goalFigure)(), faces: 0, yields: true }
    : feature && !scene.isTaken?.(place) && showingOf(feature, place, scene);
  if (!showing) return;
  const isCovered = feature && COVERED.includes(feature.kind);
  const comers = [stance, ...((isCovered && scene.actors?.filter(({ coversFinds }) => coversFinds)) || [])];
  const nearest = Math.min(...comers.map((comer) => Math.hypot(x - comer.x, y - comer.y)));
  const scale = showing.yields ? clamp((nearest - 0.15) / 0.7) : 1;
  if (scale === 0) return;
  const angle = showing.faces === 'entrance' ? angleOf(openHeading(floor, place)) : showing.faces;
  sketch.addFigure(showing.figure, {
    x,
    y,
    scale,
    angle: angle === 'viewer' ? stance.angle + Math.PI : angle,
  });
}

function showingOf(feature: Feature, place: Place, scene: Scene): Showing | undefined {
  switch (feature.kind) {
    case 'stairs':
      return feature.to.floor < place.floor
        ? { figure: fixtures.stairsUpFigure(), faces: 'entrance', yields: true }
        : { figure: fixtures.stairsDownFigure(), faces: 'entrance', yields: true };
    case 'chute':
      return { figure: fixtures.chuteFigure(), faces: 0 };
    case 'teleporter':
      return { figure: fixtures.teleporterFigure(), faces: 0 };
    case 'pit':
      return { figure: fixtures.pitFigure(), faces: 0 };
    case 'spinner':
      return { figure: fixtures.spinnerFigure(), faces: 0 };
    case 'message':
      return { figure: fixtures.messageFigure(), faces: angleOf(feature.heading) };
    case 'landmark':
      return { figure: fixtures.landmarkFigure(feature.landmark), faces: 'entrance', yields: true };
    case 'key':
      return { figure: keyFigure(feature.key), faces: 'viewer', yields: true };
    case 'item':
      return { figure: itemFigure(feature.item), faces: 'viewer', yields: true };
    default:
      return suppliedShowing(feature, scene);
  }
}

/** A feature whose figure the scene supplies. One with a heading is a monster, for which actors stand in. */
function suppliedShowing(feature: Feature, scene: Scene): Showing | undefined {
  const figure = scene.figureOf?.(feature);
  if (!figure) return undefined;
  if (!('heading' in feature)) return { figure, faces: 'entrance', yields: true };
  return scene.actors ? undefined : { figure, faces: angleOf(feature.heading), yields: true };
}
