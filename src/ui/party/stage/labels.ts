// Keeps a label by each monster in view. The narrator says the same, so they are hidden from screen readers.

import type { Game } from '../../../game/game.ts';
import type { Cell } from '../../../maze/pose.ts';
import type { PartyEvent } from '../../../rules/party/round/events.ts';
import { type Camera, viewFrom } from '../../../sight/camera.ts';
import { slice } from '../../../sight/figures/parts.ts';
import { isConcealed } from '../../../sight/party/concealed.ts';
import { heightOf } from '../../../sight/party/kit/finished.ts';
import type { Actor } from '../../../sight/scene.ts';
import { placing } from '../../../sight/sketch.ts';
import { clamp, type Point } from '../../../sight/space.ts';
import { shownAngle } from '../../../sight/turning.ts';
import { byId, el, glyph, prefersReducedMotion } from '../../kit/dom.ts';
import type { Frame, ModeHost } from '../../run/mode-parts.ts';
import { viewOf } from '../view.ts';
import { stillTurns } from './actors.ts';
import { attackForecastOf, forecastOf } from './aim.ts';
import { isFoe } from './fitting.ts';
import { epitaphOf, labelOf } from './label.ts';
import { type Box, layOutLabels, overlap } from './label-layout.ts';
import { middleOf } from './placing.ts';

import './labels.css';

interface Label {
  readonly id: number;
  readonly element: HTMLElement;
  readonly at: Cell;
  /** In cells: the room to leave over its head, for marks. It is null for one that is slain. */
  readonly headroom: number | null;
}

const MARKS_HEIGHT = 0.16;
/** Stands in for a figure that is not there. */
const HEAP = [0, 0.3].flatMap((z) => slice(0.25, 0, 0, z));
/** The parts of the HUD that lie over the picture. */
const HUD =
  '#panel, #minimap, #compass, #status > *, #caption, #log > *, #heroes, #tools, #pad, #mode-hud [data-over-picture]';

export function showFight({
  session,
  settings,
  layer,
  keepUp,
  pictured,
  settled,
  redraw,
  gone,
}: ModeHost): void {
  const leaders = glyph('');
  leaders.removeAttribute('viewBox');
  const board = layer.appendChild(el('div', { id: 'foe-labels', 'aria-hidden': 'true' }));
  const spots = new Map<number, number>();
  let past: readonly PartyEvent[] = [];
  let labels: Label[] = [];
  let isStale = true;
  let aimed = '';
  let last: Frame | undefined;
  const follow = (isInMotion: boolean): void =>
    leaders.firstElementChild?.setAttribute(
      'd',
      last && labels.length > 0 ? place(labels, last, spots, isInMotion) : '',
    );

  session.acted.listen((events) => {
    past = events as readonly PartyEvent[];
    const isStill = settings.values.instantMoves || prefersReducedMotion();
    stillTurns.set(session.game, isStill ? past : []);
    if (isStill) redraw();
  }, gone);
  // A notice that comes or goes moves the HUD, with no change to the picture.
  const watcher = new ResizeObserver(redraw);
  watcher.observe(byId('notices'));
  gone.addEventListener('abort', () => watcher.disconnect());
  keepUp(() => {
    isStale = true;
    redraw();
  });

  pictured.listen((frame) => {
    const coming = forecastOf(session.game).events;
    if (isStale || JSON.stringify(coming) !== aimed) {
      labels = labelsOf(session.game, past);
      // A death is told once, though its label would be made again by a change of aim.
      past = past.filter(({ type }) => type !== 'slew');
      board.replaceChildren(leaders, ...labels.map(({ element }) => element));
    }
    [isStale, aimed] = [false, JSON.stringify(coming)];
    last = frame;
    follow(true);
  }, gone);
  settled.listen(() => follow(false), gone);
}

function labelsOf(game: Game, past: readonly PartyEvent[]): Label[] {
  const { pose } = game;
  const { events, targets } = forecastOf(game);
  const coming = events.length > 0 ? events : attackForecastOf(game);
  const inView = viewOf(game)
    .monsters.filter(({ seen }) => seen)
    .sort((a, b) => a.distance - b.distance);
  const inLane = inView.filter(({ at, distance }) => distance > 0 && (at.x === pose.x || at.y === pose.y));
  const living = inView.map((monster) => {
    const { id, at, stance, afflictions } = monster;
    const isAimedAt = targets.some((target) => target.id === id);
    return {
      id,
      at,
      headroom: stance === 'asleep' || Object.keys(afflictions).length > 0 ? MARKS_HEIGHT : 0,
      element: labelOf(monster, {
        past,
        coming,
        party: pose,
        isAimedAt,
        isScreened: inLane.indexOf(monster) > 0,
      }),
    };
  });
  const slain = past.flatMap((event) =>
    event.type === 'slew' && event.seen
      ? [{ id: event.id, at: event.at, headroom: null, element: epitaphOf(event, past) }]
      : [],
  );
  return [...living, ...slain];
}

/** Moves the labels to their monsters, and gives the path of the lines that join them. */
function place(
  labels: readonly Label[],
  { scene, camera }: Frame,
  spots: Map<number, number>,
  isInMotion: boolean,
): string {
  const view = byId('view').getBoundingClientRect();
  const foes = scene.actors?.filter(isFoe) ?? [];
  const shown = labels.flatMap(({ id, at, headroom, element }) => {
    const foe = foes.find((one) => one.id === id);
    const points =
      foe && headroom !== null
        ? pointsOf(foe, headroom, camera)
        : HEAP.map(placing({ ...middleOf(at), angle: camera.stance.angle }));
    const subject = boxOf(points, camera, view);
    // The party sees a monster if it sees any of its cell, so a label may have only a wall under it.
    element.classList.toggle('concealed', foe !== undefined && isConcealed(scene, camera, foe));
    const size = { width: element.offsetWidth, height: element.offsetHeight };
    return subject && overlap(subject, view) > 0
      ? [{ id, element, subject, ...size, spot: spots.get(id) }]
      : [];
  });
  const hud = [...document.querySelectorAll(HUD)].map((part) => part.getBoundingClientRect());
  // A label slides down from the top bar, where it would otherwise leap aside and back with each blow.
  const top = clamp(byId('status').getBoundingClientRect().bottom, view.top, view.top + view.height / 4);
  const boxes = layOutLabels(
    shown,
    { left: view.left, top, width: view.width, height: view.bottom - top },
    hud,
    isInMotion,
  );
  for (const { element } of labels) element.style.visibility = 'hidden';
  const leaders = shown.map(({ id, element, subject }, index) => {
    const box = boxes[index];
    if (!box) return '';
    spots.set(id, box.spot);
    Object.assign(element.style, {
      visibility: '',
      translate: `${Math.round(box.left)}px ${Math.round(box.top)}px`,
    });
    const x = clamp(
      box.left + box.width / 2,
      subject.left + subject.width * 0.3,
      subject.left + subject.width * 0.7,
    );
    const y = clamp(box.top + box.height / 2, subject.top, subject.top + subject.height);
    const [fromX, fromY] = [
      clamp(x, box.left, box.left + box.width),
      clamp(y, box.top, box.top + box.height),
    ];
    return element.matches('.slain') ? '' : `M${fromX} ${fromY} ${x} ${y}`;
  });
  return leaders.join('');
}

function pointsOf(foe: Actor, headroom: number, { stance }: Camera): Point[] {
  const own = foe.figure.parts.flatMap(({ points }) => points);
  if (headroom > 0) own.push([0, 0, heightOf(foe.figure) + headroom]);
  return own.map(placing({ ...foe, angle: shownAngle(foe.figure, foe, stance) }));
}

/** Where some points of the world are on the screen, unless they reach behind the eye. */
function boxOf(points: readonly Point[], camera: Camera, view: Box): Box | undefined {
  const seen = points.map(viewFrom(camera));
  if (seen.some(([, ahead]) => ahead < 0.1)) return undefined;
  const scale = view.height / 2 / camera.lens.halfHeight;
  const across = seen.map(([right, ahead]) => view.left + view.width / 2 + (right / ahead) * scale);
  const down = seen.map(([, ahead, up]) => view.top + view.height / 2 - (up / ahead) * scale);
  const [left, top] = [Math.min(...across), Math.min(...down)];
  return { left, top, width: Math.max(...across) - left, height: Math.max(...down) - top };
}
