// What a skill would do, shown before it is fired.
import type { Game } from '../../../game/game.ts';
import { HEADINGS } from '../../../maze/heading.ts';
import { cellsBetween, facing, neighbour, type Place, type Pose, samePlace } from '../../../maze/pose.ts';
import type { SkillName } from '../../../rules/party/content/skills.ts';
import type { Party } from '../../../rules/party/party.ts';
import type { PartyEvent } from '../../../rules/party/round/events.ts';
import type { ModeHost } from '../../run/mode-parts.ts';
import { viewOf } from '../view.ts';

export interface Aim {
  readonly hero: number;
  readonly skill: SkillName;
}

/** A monster that is moved against its will, or the party if there is no `id`. */
export interface Shift {
  readonly id?: number;
  readonly from: Place;
  readonly to: Pose;
}

export interface Forecast {
  readonly events: readonly PartyEvent[];
  readonly cells: readonly Place[];
  readonly shifts: readonly Shift[];
  /** The monsters that the skill itself touches, and where they stand now. */
  readonly targets: readonly { readonly id: number; readonly at: Place }[];
}

const aims = new WeakMap<Game, Aim | undefined>();

export function showAim(
  { session, redraw }: Pick<ModeHost, 'session' | 'redraw'>,
  aim: Aim | undefined,
): void {
  if (!aim && !aims.get(session.game)) return;
  aims.set(session.game, aim);
  redraw();
}

/** It is empty if nothing is aimed, or the skill cannot be fired. */
export function forecastOf(game: Game): Forecast {
  const aim = game.status === 'playing' ? aims.get(game) : undefined;
  const events = aim ? (game.play as Party).preview({ type: 'skill', ...aim }) : [];
  const cells = events.flatMap((event) => (event.type === 'usedSkill' ? event.cells : []));
  const step = events.findLast((event) => event.type === 'moved');
  return {
    events,
    cells,
    targets:
      cells.length > 0
        ? viewOf(game).monsters.filter(({ at }) => cells.some((cell) => samePlace(cell, at)))
        : [],
    shifts: [...shovesIn(events), ...(step ? [{ from: game.pose, to: step.to }] : [])],
  };
}

/** The sides that bound some cells. The party's own cell leaves no hole in them. */
export function outlineOf(cells: readonly Place[], party: Place): Pose[] {
  const inside =
    cells.filter((cell) => cellsBetween(cell, party) === 1).length > 1 ? [party, ...cells] : cells;
  return cells.flatMap((cell) =>
    HEADINGS.filter((side) => !inside.some((other) => samePlace(other, neighbour(cell, side)))).map((side) =>
      facing(cell, side),
    ),
  );
}

/** What a round of plain attacks would do. */
export function attackForecastOf(game: Game): PartyEvent[] {
  return game.status === 'playing' ? (game.play as Party).preview({ type: 'attack' }) : [];
}

/** Each monster's whole way, from where it is first pushed to where it ends. */
export function shovesIn(events: readonly PartyEvent[]): Shift[] {
  const shifts = new Map<number, Shift>();
  for (const event of events) {
    if (event.type !== 'monsterMoved' || event.how === 'walk') continue;
    shifts.set(event.id, { id: event.id, from: shifts.get(event.id)?.from ?? event.from, to: event.to });
  }
  return [...shifts.values()];
}
