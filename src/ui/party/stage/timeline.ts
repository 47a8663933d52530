// When each event of a turn is shown. They start in the order that they happened, and overlap.
import type { GameEvent } from '../../../game/events.ts';
import { STEP_MS, TURN_MS } from '../../../generate/time-attack.ts';
import type { PartyEvent } from '../../../rules/party/round/events.ts';
import { clamp } from '../../../sight/space.ts';

export interface Cue<Event extends PartyEvent = PartyEvent> {
  readonly event: Event;
  /** In milliseconds from the start of the turn. */
  readonly start: number;
  readonly ms: number;
}

export interface Timeline {
  readonly cues: readonly Cue[];
  /** When each event begins, even one that is only heard. */
  readonly starts: ReadonlyMap<GameEvent, number>;
  readonly ms: number;
}

/** How long each is shown, and how long the next waits for it. */
type Timing = readonly [ms: number, lead: number];

const SKILL_MS = 320;

const TIMINGS: Partial<Record<PartyEvent['type'], Timing>> = {
  struck: [170, 55],
  resisted: [170, 40],
  afflicted: [260, 0],
  woundUp: [0, 0],
  slew: [300, 40],
  vanished: [240, 0],
  appeared: [200, 20],
  enraged: [420, 160],
  mended: [260, 0],
  unleashed: [240, 140],
  wounded: [200, 30],
  burst: [280, 120],
  shielded: [320, 35],
  healed: [320, 60],
  raised: [320, 120],
};

const MOVES: Readonly<Record<Extract<PartyEvent, { type: 'monsterMoved' }>['how'], Timing>> = {
  // All walk at once, and in the time of the party's own step, so that a held key never stutters.
  walk: [STEP_MS, 0],
  lunge: [90, 90],
  charge: [130, 110],
  pushed: [80, 80],
  blink: [160, 40],
};

/** However much happens in a turn, it is hurried into this. */
const LONGEST_MS = 700;

const timelines = new WeakMap<readonly GameEvent[], Timeline>();

export function timelineOf(events: readonly GameEvent[]): Timeline {
  const timeline = timelines.get(events) ?? laidOut(events as readonly PartyEvent[]);
  timelines.set(events, timeline);
  return timeline;
}

export function leastMs(events: readonly GameEvent[]): number {
  return Math.min(timelineOf(events).ms, LONGEST_MS);
}

export function startOf(event: GameEvent, events: readonly GameEvent[]): number {
  const { starts, ms } = timelineOf(events);
  return (starts.get(event) ?? 0) * Math.min(1, LONGEST_MS / ms);
}

/** How far along a cue is at a time, from 0 to 1. */
export function shareOf({ start, ms }: Cue, time: number): number {
  return ms > 0 ? clamp((time - start) / ms) : Number(time >= start);
}

function laidOut(events: readonly PartyEvent[]): Timeline {
  const cues: Cue[] = [];
  const starts = new Map<GameEvent, number>();
  let start = 0;
  for (const event of events) {
    starts.set(event, start);
    const timing = timingOf(event, events);
    if (!timing) continue;
    const [ms, lead] = timing;
    const steps = walksOf(event, events);
    const share = 1 / Math.max(1, steps.length);
    cues.push({ event, start: start + Math.max(0, steps.indexOf(event)) * ms * share, ms: ms * share });
    start += lead;
  }
  return { cues, starts, ms: Math.max(0, ...cues.map((cue) => cue.start + cue.ms)) };
}

function timingOf(event: PartyEvent, events: readonly PartyEvent[]): Timing | undefined {
  if (event.type === 'monsterMoved') return MOVES[event.how];
  if (event.type === 'usedSkill') {
    // The eye sets off at once if the skill moves the party, and a skill on the party has no way to go.
    const isAtOnce = event.cells.length === 0 || events.some(({ type }) => type === 'moved');
    return [SKILL_MS, isAtOnce ? 0 : SKILL_MS / 2];
  }
  // What follows a tumble or a dash waits for the eye to arrive.
  if (events[0].type === 'usedSkill' && (event.type === 'moved' || event.type === 'turned'))
    return [0, event.type === 'moved' ? STEP_MS / 2 : TURN_MS];
  return TIMINGS[event.type];
}

/** If the event is a monster's step, all the steps that it takes in the turn. */
function walksOf(event: PartyEvent, events: readonly PartyEvent[]): PartyEvent[] {
  if (event.type !== 'monsterMoved' || event.how !== 'walk') return [];
  return events.filter(
    (other) => other.type === 'monsterMoved' && other.how === 'walk' && other.id === event.id,
  );
}
