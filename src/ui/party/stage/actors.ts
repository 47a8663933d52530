// The fight as it stands between turns, as figures to draw.
import type { Game } from '../../../game/game.ts';
import { type Place, samePlace } from '../../../maze/pose.ts';
import { MONSTERS, type MonsterName } from '../../../rules/party/content/monsters.ts';
import type { Party } from '../../../rules/party/party.ts';
import type { PartyEvent } from '../../../rules/party/round/events.ts';
import { type Posture, threatFigure } from '../../../sight/figures/monsters.ts';
import type { Figure } from '../../../sight/figures/parts.ts';
import { shattered, sporesFigure } from '../../../sight/party/effects.ts';
import { foeFigure, lurkingFigure } from '../../../sight/party/foes.ts';
import {
  borderFigure,
  gazeFigure,
  perilFigure,
  sightsFigure,
  watchedFigure,
} from '../../../sight/party/guides.ts';
import { heightOf } from '../../../sight/party/kit/finished.ts';
import { marksFigure } from '../../../sight/party/marks.ts';
import { iceFigure, snareFigure } from '../../../sight/party/props.ts';
import type { Actor } from '../../../sight/scene.ts';
import { stanceOf } from '../../../sight/viewpoint.ts';
import type { Actors } from '../../run/mode-parts.ts';
import { viewOf } from '../view.ts';
import { forecastOf, outlineOf, shovesIn } from './aim.ts';
import { type FoeActor, fitted } from './fitting.ts';
import { gazesOf } from './patrols.ts';
import { arrowBetween, standingIn } from './placing.ts';

const PROPS = { ice: iceFigure, snare: snareFigure, spores: sporesFigure };
const GHOST_WEIGHT = 0.4;

/** The last turn of each game that is shown without movement. */
export const stillTurns = new WeakMap<Game, readonly PartyEvent[]>();

export function actorsOf(game: Game): Actors {
  const actors = new Map<string, Actor>();
  const { bodies } = game.play as Party;
  const { props } = viewOf(game);
  for (const body of bodies) {
    const foe = fitted(foeOf(body), stanceOf(game.pose));
    const ills = [
      ...new Set([...(body.stance === 'asleep' ? ['asleep'] : []), ...Object.keys(body.afflictions)]),
    ];
    actors.set(`foe ${body.id}`, foe);
    if (ills.length > 0)
      actors.set(`marks ${body.id}`, {
        ...atFoe(foe, marksFigure(ills, foe.figure)),
      });
  }
  for (const { kind, at } of props) actors.set(`${kind} ${at.x},${at.y}`, standingIn(at, PROPS[kind]()));
  for (const cell of [...bodies, ...props].flatMap(({ threat }) => threat))
    actors.set(`threat ${cell.x},${cell.y}`, standingIn(cell, threatFigure()));
  if (actors.has(`threat ${game.pose.x},${game.pose.y}`))
    actors.set('threat here', standingIn(game.pose, perilFigure()));
  for (const { from, cells } of gazesOf(game)) {
    if (cells.length > 0)
      actors.set(`gaze ${Object.values(from)}`, { ...stanceOf(from), figure: gazeFigure(cells.length) });
    for (const cell of cells)
      actors.set(`watched ${Object.values(cell)}`, { ...stanceOf(cell), figure: watchedFigure() });
  }
  for (const [index, actor] of [...aimOf(game, actors), ...tracesOf(game)].entries())
    actors.set(`still ${index}`, actor);
  return actors;
}

function atFoe({ x, y, scale }: Actor, figure: Figure): Actor {
  return { x, y, scale, angle: 0, figure };
}

function foeOf({
  id,
  kind,
  pose,
  stance,
  afflictions,
  inSecondPhase,
  threat,
}: Party['bodies'][number]): FoeActor {
  const figureIn = (posture: Posture): Figure => foeFigure(kind, posture, inSecondPhase ? 2 : 1);
  const isAsleep = stance === 'asleep' || afflictions.asleep;
  const posture = stance === 'winding-up' ? 'striking' : isAsleep ? 'resting' : 'standing';
  return {
    ...stanceOf(pose),
    id,
    figure: stance === 'hidden' ? lurkingFigure(kind) : figureIn(posture),
    isBoss: MONSTERS[kind as MonsterName].secondPhase !== undefined,
    atEase: figureIn('standing'),
    coversFinds: stance !== 'hidden',
    // Red is kept for the blows that mark cells, which are the ones that a step escapes.
    ink: threat.length > 0 ? 'danger' : undefined,
  };
}

/** The ground that a skill covers, sights on each monster that it touches, and a ghost where each would end. */
function aimOf(game: Game, actors: Actors): Actor[] {
  const { cells, shifts, targets } = forecastOf(game);
  const taken = [game.pose, ...shifts.map(({ from }) => from)];
  const ghosts = shifts.flatMap(({ id, to }): Actor[] => {
    const figure = actors.get(`foe ${id}`)?.figure;
    // A ghost would be tangled with what stands there now.
    return figure && !taken.some((cell) => samePlace(cell, to))
      ? [{ ...stanceOf(to), figure, ink: 'goal', weight: GHOST_WEIGHT }]
      : [];
  });
  const sights = targets.flatMap(({ id }) => {
    const foe = actors.get(`foe ${id}`);
    return foe ? [atFoe(foe, sightsFigure(heightOf(foe.figure)))] : [];
  });
  return [
    ...borderOf(cells, game),
    ...shifts.map(({ from, to }) => arrowBetween(from, to)),
    ...sights,
    ...ghosts,
  ];
}

function borderOf(cells: readonly Place[], { pose }: Game): Actor[] {
  return outlineOf(cells, pose).map((side) => ({ ...stanceOf(side), figure: borderFigure() }));
}

/** What movement would have told: where monsters were shoved or leapt, where blows fell, and where the slain lay. */
function tracesOf(game: Game): Actor[] {
  const events = stillTurns.get(game) ?? [];
  const traces = events.flatMap((event): Actor[] => {
    if (event.type === 'slew')
      return [standingIn(event.at, shattered(foeFigure(event.monster, 'resting'), 0.9))];
    return 'cells' in event ? borderOf(event.cells, game) : [];
  });
  const arrows = shovesIn(events).map(({ from, to }) => arrowBetween(from, to));
  return [...traces, ...arrows].map((actor) => ({ ...actor, ink: 'door', weight: GHOST_WEIGHT }));
}
