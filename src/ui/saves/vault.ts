// The snapshots of all runs. They can be large, so they are in IndexedDB.
import { createStore, delMany, get, keys, set, type UseStore } from 'idb-keyval';
import { warnOfStorage } from '../storage/local.ts';

export interface StoredSnapshot {
  /** How many of the journal's entries it holds. */
  readonly end: number;
  /** What `game.save()` gave, which has its own version. */
  readonly save: string;
}

/** Snapshots that storage refused. They last as long as the page. */
export const unstoredSnapshots = new Map<string, StoredSnapshot>();

let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore('wirecrawl-runs', 'snapshots');
  return opened;
}

/** Gives whether it will outlast the page. */
export async function putSnapshot(id: string, snapshot: StoredSnapshot): Promise<boolean> {
  try {
    await set(id, snapshot, store());
    unstoredSnapshots.delete(id);
    return true;
  } catch {
    unstoredSnapshots.set(id, snapshot);
    warnOfStorage();
    return false;
  }
}

/** A damaged record comes back as text that `Game.restore` refuses. */
export async function getSnapshot(id: string): Promise<StoredSnapshot | undefined> {
  try {
    const stored = unstoredSnapshots.get(id) ?? (await get(id, store()));
    if (stored === undefined || (Number.isSafeInteger(stored?.end) && typeof stored.save === 'string'))
      return stored;
    return { end: 0, save: JSON.stringify(stored) };
  } catch {
    return undefined;
  }
}

export async function dropSnapshots(ids: string[]): Promise<void> {
  for (const id of ids) unstoredSnapshots.delete(id);
  try {
    await delMany(ids, store());
  } catch {
    // Blocked storage holds nothing to drop.
  }
}

export async function snapshotIds(): Promise<string[]> {
  try {
    return await keys<string>(store());
  } catch {
    return [];
  }
}
