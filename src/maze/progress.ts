import type { Dungeon } from './dungeon.ts';
import type { KeyKind } from './features.ts';
import { type Pose, placeId } from './pose.ts';

/** All that the step rule needs to know of a run. A step makes a new one and shares what did not change. */
export interface Progress {
  readonly pose: Pose;
  /** The keys in hand. */
  readonly keys: readonly KeyKind[];
  /** The `placeId` of each key picked up. */
  readonly taken: ReadonlySet<string>;
  /** The `sideId` of each lock undone. */
  readonly unlocked: ReadonlySet<string>;
  /** The `sideId` of each secret door found. */
  readonly found: ReadonlySet<string>;
  /** The `sideId` of each door that stands open. */
  readonly open: ReadonlySet<string>;
}

const NONE: ReadonlySet<string> = new Set();

export function progressAt(pose: Pose): Progress {
  return { pose, keys: [], taken: NONE, unlocked: NONE, found: NONE, open: NONE };
}

/** A key on the start cell is in hand from the beginning. */
export function startingProgress({ floors, start }: Dungeon): Progress {
  const feature = floors[start.floor].featureAt(start.x, start.y);
  if (feature?.kind !== 'key') return progressAt(start);
  return { ...progressAt(start), keys: [feature.key], taken: new Set([placeId(start)]) };
}

export function including(ids: ReadonlySet<string>, id: string): ReadonlySet<string> {
  return ids.has(id) ? ids : new Set(ids).add(id);
}

export function excluding(ids: ReadonlySet<string>, id: string): ReadonlySet<string> {
  return new Set([...ids].filter((other) => other !== id));
}
