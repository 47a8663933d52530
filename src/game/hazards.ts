// What a careful walker stops for, judged only by what the player knows.
import { type Action, intentOf } from '../maze/action.ts';
import { neighbour, type Place, samePlace } from '../maze/pose.ts';
import type { GameEvent } from './events.ts';
import type { KnownCell } from './known-cell.ts';
import type { View } from './view.ts';

/** A `Game` is one. */
export interface Knowledge {
  readonly view: View;
  knownAt(place: Place): KnownCell | undefined;
}

const TRAPS = ['pit', 'spinner', 'chute', 'teleporter'] as const;

/** A 'threat' is a cell on which a blow is about to fall, and a 'warning' a sign such as webs. */
export type Hazard = (typeof TRAPS)[number] | 'monster' | 'threat' | 'warning';

const UNEVENTFUL: ReadonlySet<GameEvent['type']> = new Set([
  'moved',
  'turned',
  'opened',
  'carried',
  'read',
  'monsterMoved',
  'leftFind',
]);
/** In steps. A party hears whole lairs through the walls, and would never get far if each stopped it. */
const DISTANT = 6;

/** Whether something appeared or happened that a player on a long walk would stop for. */
export function interruptsWalk(events: readonly GameEvent[]): boolean {
  return events.some((event) => {
    if (event.type === 'heard') return event.distance <= DISTANT;
    return !UNEVENTFUL.has(event.type) || (event.type === 'monsterMoved' && event.distance <= 2);
  });
}

/** Whether an action ended in a trap, or left any hero worse off. */
export function didHarm(before: View, after: View, events: readonly GameEvent[]): boolean {
  return (
    events.some(({ type }) => type === 'fellInPit' || type === 'spun') ||
    healthsOf(after).some((health, rank) => health < healthsOf(before)[rank])
  );
}

/** Sorted, since heroes can change places. */
function healthsOf({ heroes }: View): number[] {
  return heroes.map(({ health }) => health).sort((a, b) => a - b);
}

/** The others only turn or move the player. */
export function canHurt(hazard: Hazard | undefined): boolean {
  return hazard === 'pit' || hazard === 'monster' || hazard === 'threat' || hazard === 'warning';
}

export function hazardIn(cell: KnownCell | undefined, place: Place, { monsters }: View): Hazard | undefined {
  if (monsters.some(({ at }) => samePlace(at, place))) return 'monster';
  if (monsters.some(({ threat }) => threat.some((at) => samePlace(at, place)))) return 'threat';
  return cell?.warning ? 'warning' : TRAPS.find((kind) => kind === cell?.feature?.kind);
}

/** What an action would step into. What lies behind a wall or a barred door is no hazard. */
export function hazardAhead(known: Knowledge, action: Action): Hazard | undefined {
  const { view } = known;
  const { go } = intentOf(view.pose.heading, action);
  if (!go) return undefined;
  const side = known.knownAt(view.pose)?.sides[go];
  const isBarred = typeof side === 'object' && side.kind === 'one-way' && side.heading !== go;
  const next = neighbour(view.pose, go);
  return side === 'wall' || isBarred ? undefined : hazardIn(known.knownAt(next), next, view);
}
