// The whole state of a run apart from its dungeon, as JSON and back.
import { type Dungeon, isGoal } from '../../maze/dungeon.ts';
import { KEY_KINDS } from '../../maze/features.ts';
import { placeOf, samePlace } from '../../maze/pose.ts';
import type { Progress } from '../../maze/progress.ts';
import { MAX_DEPTH } from '../../sight/scan.ts';
import type { Note } from '../atlas.ts';
import type { Game } from '../game.ts';
import { isTimeLimit, MAX_ELAPSED, MODES, type Mode, STATUSES, type Status } from '../options.ts';
import { type CrawlSnapshot, crawlShape, snapshotOfCrawl } from './crawl-snapshot.ts';
import { marksShape, packMarks } from './marks.ts';
import { placesIn } from './places.ts';
import {
  amount,
  between,
  count,
  flag,
  listOf,
  oneOf,
  orNull,
  record,
  type Shape,
  text,
  where,
} from './shapes.ts';

export interface Snapshot {
  readonly mode: Mode;
  readonly seconds: number;
  readonly depth: number;
  readonly status: Status;
  readonly steps: number;
  readonly elapsed: number;
  readonly timeLeft: number | null;
  readonly givenUp: boolean;
  readonly progress: Progress;
  readonly marks: readonly (Uint8Array | null)[];
  readonly floorsEntered: readonly number[];
  readonly notes: readonly Note[];
  readonly crawl: CrawlSnapshot | null;
}

export function snapshotOf(game: Game): Snapshot {
  const {
    mode,
    seconds,
    viewDepth: depth,
    status,
    steps,
    elapsed,
    timeLeft,
    givenUp,
    progress,
    atlas,
  } = game;
  return {
    ...{ mode, seconds, depth, status, steps, elapsed, timeLeft, givenUp, progress },
    marks: atlas.marks.map((marks) => marks ?? null),
    floorsEntered: [...atlas.floorsEntered],
    notes: atlas.notes,
    crawl: game.crawl ? snapshotOfCrawl(game.crawl.state) : null,
  };
}

export function snapshotToJson(snapshot: Snapshot): object {
  const { pose, keys, taken, unlocked, found, open } = snapshot.progress;
  return {
    ...snapshot,
    progress: {
      pose: { ...placeOf(pose), heading: pose.heading },
      keys,
      taken: [...taken],
      unlocked: [...unlocked],
      found: [...found],
      open: [...open],
    },
    marks: snapshot.marks.map((marks) => marks && packMarks(marks)),
  };
}

export function snapshotShape(dungeon: Dungeon): Shape<Snapshot> {
  const { floor, place, pose } = placesIn(dungeon);
  const ids: Shape<Set<string>> = (value, path) => new Set(listOf(text)(value, path));
  const oneAFloor = where(
    listOf((value) => value),
    ({ length }) => length === dungeon.floors.length,
  );
  const snapshot = record<Snapshot>({
    mode: oneOf(MODES),
    seconds: where(amount, isTimeLimit),
    depth: between(1, MAX_DEPTH),
    status: oneOf(STATUSES),
    steps: count,
    elapsed: where(amount, (ms) => ms <= MAX_ELAPSED),
    timeLeft: orNull(amount),
    givenUp: flag,
    progress: record<Progress>({
      pose,
      keys: listOf(oneOf(KEY_KINDS)),
      taken: ids,
      unlocked: ids,
      found: ids,
      open: ids,
    }),
    marks: (value, path) =>
      oneAFloor(value, path).map((marks, index) => {
        const { width, height } = dungeon.floors[index];
        return orNull(marksShape(width * height))(marks, `${path}[${index}]`);
      }),
    floorsEntered: listOf(floor),
    notes: listOf((value, path) => ({ ...place(value, path), ...record({ text })(value, path) })),
    crawl: orNull(crawlShape(dungeon)),
  });
  return where(snapshot, (run) => hangsTogether(dungeon, run));
}

function hangsTogether(
  dungeon: Dungeon,
  { mode, status, timeLeft, progress: { pose }, crawl }: Snapshot,
): boolean {
  return (
    (mode === 'crawl') === (crawl !== null) &&
    (mode === 'time-attack') === (timeLeft !== null) &&
    (status === 'won') === isGoal(dungeon, pose) &&
    (status === 'lost') === (timeLeft === 0 || crawl?.hero.health === 0) &&
    (crawl?.astray?.place.floor ?? pose.floor) === pose.floor &&
    !crawl?.monsters.some((monster) => samePlace(monster.pose, pose))
  );
}
