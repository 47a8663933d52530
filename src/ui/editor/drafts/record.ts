// A draft as it is stored. docs/editor.md describes it.

import { dungeonFromJson, dungeonToJson } from '../../../formats/native.ts';
import { isObject } from '../../../formats/native-fields.ts';
import type { Dungeon } from '../../../maze/dungeon.ts';
import { refusal } from './messages.ts';

const VERSION = 1;

/** How a dungeon is played. With 'auto' it is a crawl if it has monsters or items. */
const RULES = ['auto', 'explore', 'crawl'] as const;
export type Rules = (typeof RULES)[number];

export interface Draft {
  readonly dungeon: Dungeon;
  readonly rules: Rules;
}

export interface Label {
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Counts the writes, so that a tab can tell when another has written since it read. */
  readonly revision: number;
}

export function draftToRecord({ dungeon, rules }: Draft, revision: number, savedAt: number): object {
  return { version: VERSION, revision, savedAt, rules, dungeon: dungeonToJson(dungeon) };
}

export function draftFromRecord(record: unknown): Draft {
  if (record === undefined) throw refusal('draftMissing');
  if (!isObject(record) || typeof record.version !== 'number') throw refusal('draftDamaged');
  if (record.version > VERSION) throw refusal('draftTooNew', record.version);
  return {
    dungeon: dungeonFromJson(record.dungeon),
    rules: RULES.find((rules) => rules === record.rules) ?? 'auto',
  };
}

/** Takes anything, so that even a damaged draft is listed and can be deleted. */
export function labelOf(record: unknown): Label {
  const { dungeon, savedAt, revision } = isObject(record) ? record : ({} as Record<string, unknown>);
  const numberOr0 = (value: unknown): number =>
    typeof value === 'number' && Number.isFinite(value) ? value : 0;
  return {
    title: isObject(dungeon) && typeof dungeon.title === 'string' ? dungeon.title : '',
    savedAt: numberOr0(savedAt),
    revision: numberOr0(revision),
  };
}
