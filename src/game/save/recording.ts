import type { Action } from '../../maze/action.ts';
import type { Dungeon } from '../../maze/dungeon.ts';
import { count, listOf, orNull, record, type Shape, text, where } from './shapes.ts';
import { type Snapshot, snapshotShape, snapshotToJson } from './snapshot.ts';

/** Raise this with any change that makes the same actions play out differently. */
export const RULES_VERSION = 1;

/** Stored in saves and replays, so a letter keeps its meaning for good. */
const LETTERS: Readonly<Record<Action, string>> = {
  forward: 'f',
  back: 'b',
  strafeLeft: '[',
  strafeRight: ']',
  turnLeft: 'l',
  turnRight: 'r',
  turnAround: 'x',
  goLeft: 'L',
  goRight: 'R',
  goBack: 'B',
  goNorth: 'N',
  goEast: 'E',
  goSouth: 'S',
  goWest: 'W',
  wait: '.',
  use: 'u',
  drinkPotion: '1',
  lightFlare: '2',
  throwBell: '3',
};

const ACTIONS_BY_LETTER = new Map(
  Object.entries(LETTERS).map(([action, letter]) => [letter, action as Action]),
);

/** The actions of a run, and when each was taken. */
export class Recording {
  /** The state before the first action, or null for a new game. */
  readonly start: Snapshot | null;
  readonly actions: Action[] = [];
  /** The run's clock at each action, in whole milliseconds. */
  readonly times: number[] = [];

  constructor(start: Snapshot | null) {
    this.start = start;
  }

  add(action: Action, elapsed: number): void {
    this.actions.push(action);
    this.times.push(Math.max(Math.floor(elapsed), this.times.at(-1) ?? 0));
  }

  /** Pauses between actions are stored, since they are shorter to write than times. */
  toJson(): object {
    return {
      rules: RULES_VERSION,
      start: this.start && snapshotToJson(this.start),
      actions: this.actions.map((action) => LETTERS[action]).join(''),
      pauses: this.times.map((time, index) => time - (this.times[index - 1] ?? 0)),
    };
  }
}

/** Gives null for one made under other rules, whose actions would not play out the same. */
export function recordingShape(dungeon: Dungeon): Shape<Recording | null> {
  const stored = where(
    record({
      start: orNull(snapshotShape(dungeon)),
      actions: where(text, (letters) => [...letters].every((letter) => ACTIONS_BY_LETTER.has(letter))),
      pauses: listOf(count),
    }),
    ({ actions, pauses }) => actions.length === pauses.length,
  );
  return (value, path) => {
    if (record({ rules: count })(value, path).rules !== RULES_VERSION) return null;
    const { start, actions, pauses } = stored(value, path);
    const recording = new Recording(start);
    let time = 0;
    pauses.forEach((pause, index) => {
      time += pause;
      recording.add(ACTIONS_BY_LETTER.get(actions[index]) as Action, time);
    });
    return recording;
  };
}
