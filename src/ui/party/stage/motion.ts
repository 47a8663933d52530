// The fight part of the way through a turn.
import type { Cell } from '../../../maze/pose.ts';
import { shattered } from '../../../sight/party/effects.ts';
import { foeFigure } from '../../../sight/party/foes.ts';
import type { Actor } from '../../../sight/scene.ts';
import { type Stance, stanceOf } from '../../../sight/viewpoint.ts';
import type { Turn } from '../../run/mode-parts.ts';
import { eased } from '../../stage/beats.ts';
import { effectsOf } from './effects.ts';
import { type FoeActor, fitted, isFoe } from './fitting.ts';
import { standingIn } from './placing.ts';
import { type Cue, shareOf, timelineOf } from './timeline.ts';

interface Moment {
  readonly player: Stance;
  /** In the timeline's milliseconds, and as a share of the turn. */
  readonly time: number;
  readonly share: number;
}

/** In cells: how far a monster throws itself into a blow, and how far it is knocked back by one. */
const THRUST = 0.3;
const FLINCH = -0.1;

export function actorsDuring({ before, after, events }: Turn, player: Stance, share: number): Actor[] {
  const { cues, ms } = timelineOf(events);
  const moment = { player, share, time: share * ms };
  const ids = new Set([...before.values(), ...after.values()].filter(isFoe).map(({ id }) => id));
  for (const { event } of cues) if (event.type === 'appeared') ids.add(event.id);
  const foes = [...ids].flatMap((id): Actor[] => {
    const own = cues.filter(({ event }) => 'id' in event && event.id === id);
    const [from, to] = [before, after].map((actors) => {
      const foe = actors.get(`foe ${id}`) as FoeActor | undefined;
      return foe && { ...foe, ...foe.home };
    });
    const moving = foeAt(moment, own, from ?? arrivalOf(own) ?? to, to);
    const foe = moving && fitted(moving, player);
    const marks = (share < 0.5 ? before : after).get(`marks ${id}`);
    return foe ? [foe, ...(marks && to ? [{ ...marks, x: foe.x, y: foe.y, scale: foe.scale }] : [])] : [];
  });
  // Ice and snares come with the skill that lays them. Marked cells change once the blows have fallen.
  const scenery = [...before, ...after].flatMap(([name, actor]): Actor[] => {
    if (/^(foe|marks|still) /.test(name)) return [];
    if (before.has(name) && after.has(name)) return actor === after.get(name) ? [actor] : [];
    const grown = after.has(name) ? share : 1 - share;
    return [
      /^(threat|gaze|watched) /.test(name)
        ? { ...actor, weight: grown }
        : { ...actor, scale: Math.sqrt(grown) || 0.01 },
    ];
  });
  const effects = cues.flatMap((cue) => {
    const along = shareOf(cue, moment.time);
    return along > 0 && along < 1 ? effectsOf(cue.event, along, player) : [];
  });
  return [...foes, ...scenery, ...effects];
}

/** One that is summoned or split off may also be slain before the turn is out. */
function arrivalOf(cues: readonly Cue[]): FoeActor | undefined {
  const event = cues[0]?.event;
  if (event?.type !== 'appeared') return undefined;
  const figure = foeFigure(event.monster, 'standing');
  return { ...standingIn(event.at, figure), id: event.id, atEase: figure };
}

function foeAt(moment: Moment, cues: readonly Cue[], from?: FoeActor, to?: FoeActor): FoeActor | undefined {
  if (!from) return undefined;
  const { time, share, player } = moment;
  const isMoved = cues.some(({ event }) => event.type === 'monsterMoved');
  // What the party did not notice has no cue, and just glides.
  let foe: FoeActor = { ...from, ...(to && !isMoved && stanceBetween(from, to, share)), scale: 1, weight: 1 };
  for (const cue of cues) {
    const { event } = cue;
    const along = shareOf(cue, time);
    if (event.type === 'appeared') foe = { ...foe, scale: along };
    if (time < cue.start) continue;
    const beat = Math.sin(along * Math.PI);
    if (event.type === 'monsterMoved') {
      const isBlink = event.how === 'blink';
      const stance = stanceBetween(
        stanceOf(event.from),
        stanceOf(event.to),
        isBlink ? Math.round(along) : along,
      );
      foe = { ...foe, ...stance, scale: isBlink ? 1 - beat : foe.scale };
    } else if (event.type === 'unleashed') {
      foe = along < 1 ? leaning(foe, player, beat * THRUST) : { ...foe, figure: foe.atEase, ink: undefined };
    } else if (event.type === 'struck' && along < 1) {
      foe = { ...leaning(foe, player, beat * FLINCH), ink: along < 0.4 ? 'door' : foe.ink };
    } else if (event.type === 'slew' || event.type === 'vanished') {
      const figure = event.type === 'slew' ? shattered(foe.figure, along) : foe.figure;
      return along < 1 ? { ...foe, figure, weight: 1 - along * along } : undefined;
    } else if (to && (event.type === 'enraged' || event.type === 'woundUp' || event.type === 'afflicted')) {
      const figure = event.type === 'woundUp' || to.figure !== from.figure ? to.figure : foe.figure;
      foe = { ...foe, figure, atEase: to.atEase, ink: to.ink };
    }
  }
  return foe;
}

function stanceBetween(from: Stance, to: Stance, share: number): Stance {
  const turn = Math.atan2(Math.sin(to.angle - from.angle), Math.cos(to.angle - from.angle));
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    angle: from.angle + turn * eased(share),
  };
}

function leaning(foe: FoeActor, toward: Cell, cells: number): FoeActor {
  const share = cells / Math.max(1, Math.hypot(toward.x - foe.x, toward.y - foe.y));
  return { ...foe, x: foe.x + (toward.x - foe.x) * share, y: foe.y + (toward.y - foe.y) * share };
}
