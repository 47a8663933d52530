// The player's own dungeons, in IndexedDB.
import { createStore, del, entries, get, update } from 'idb-keyval';
import { warnOfStorage } from '../../storage/local.ts';
import { type Label, labelOf } from './record.ts';

const store = createStore('wirecrawl-drafts', 'drafts');

/** What storage refused is kept here for as long as the page lives. */
const unstored = new Map<string, object>();

export function newDraftId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** The newest first. */
export async function listDrafts(): Promise<(Label & { id: string })[]> {
  const stored = await attempt(() => entries<string, unknown>(store));
  return [...new Map([...(stored ?? []), ...unstored])]
    .map(([id, record]) => ({ id, ...labelOf(record) }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function readRecord(id: string): Promise<unknown> {
  return unstored.get(id) ?? (await attempt(() => get<unknown>(id, store)));
}

/** Writes only over a record of an earlier revision. The check and the write are one transaction. */
export async function writeRecord(id: string, record: object): Promise<'stored' | 'refused' | 'overtaken'> {
  let isOvertaken = false;
  const replace = (old: unknown): unknown => {
    isOvertaken = labelOf(old).revision >= labelOf(record).revision;
    return isOvertaken ? old : record;
  };
  try {
    await update(id, replace, store);
  } catch {
    unstored.set(id, record);
    warnOfStorage();
    return 'refused';
  }
  unstored.delete(id);
  return isOvertaken ? 'overtaken' : 'stored';
}

export async function deleteDraft(id: string): Promise<void> {
  unstored.delete(id);
  await attempt(() => del(id, store));
}

/** Blocked storage throws at once in some browsers, and rejects in others. Either way it holds nothing. */
async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}
