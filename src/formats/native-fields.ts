// Checks on the values of the native format. A path, such as floors[0].doors[2], tells where a fault is.
import type { Field } from '../maze/features.ts';
import { MAX_SIDE } from '../maze/floor.ts';
import type { Place } from '../maze/pose.ts';
import { refusal } from './native-messages.ts';

export type Fields = Readonly<Record<string, unknown>>;
type FieldTable = Readonly<Record<string, Readonly<Record<string, Field>>>>;

export const PLACE_NAMES = ['floor', 'x', 'y'];

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A misspelt name is refused, since what it holds would be lost in silence. */
export function objectAt(value: unknown, path: string, names: readonly string[]): Fields {
  if (!isObject(value)) throw refusal('dungeonNeedsObject', path);
  const unknown = Object.keys(value).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw refusal('dungeonUnknownField', (path && `${path}.`) + JSON.stringify(unknown.slice(0, 40)));
  }
  return value;
}

export function listAt(value: unknown, path: string): readonly unknown[] {
  if (!Array.isArray(value)) throw refusal('dungeonNeedsList', path);
  return value;
}

export function textAt(value: unknown, path: string): string {
  if (typeof value !== 'string') throw refusal('dungeonNeedsText', path);
  return value;
}

export function numberAt(value: unknown, path: string, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw refusal('dungeonNeedsNumber', path, least, most);
}

export function wordAt<Word extends string>(value: unknown, path: string, words: readonly Word[]): Word {
  const word = words.find((candidate) => candidate === value);
  if (!word) throw refusal('dungeonNeedsWord', path, words.join(', '));
  return word;
}

/** A door or a feature, checked against its table. `beside` names the other fields that may be there. */
export function thingAt<Thing>(value: unknown, path: string, table: FieldTable, beside: string[]): Thing {
  if (!isObject(value)) throw refusal('dungeonNeedsObject', path);
  const kind = wordAt(value.kind, `${path}.kind`, Object.keys(table));
  objectAt(value, path, ['kind', ...beside, ...Object.keys(table[kind])]);
  const fields = Object.entries(table[kind]).map(([name, field]) => [
    name,
    fieldAt(value[name], `${path}.${name}`, field),
  ]);
  return { kind, ...Object.fromEntries(fields) };
}

/** Only what the table lists, in its order, so that equal dungeons are written alike. */
export function thingToJson(thing: { readonly kind: string }, table: FieldTable): object {
  const fields = Object.entries(table[thing.kind]).map(([name, field]) => {
    const value = (thing as Fields)[name];
    if (field !== 'place') return [name, value];
    const { floor, x, y } = value as Place;
    return [name, { floor, x, y }];
  });
  return { kind: thing.kind, ...Object.fromEntries(fields) };
}

function fieldAt(value: unknown, path: string, field: Field): unknown {
  if (field === 'text') return textAt(value, path);
  if (field !== 'place') return wordAt(value, path, field);
  // A draft's stairs may lead to a place that is not built yet.
  const place = objectAt(value, path, PLACE_NAMES);
  return Object.fromEntries(
    PLACE_NAMES.map((name) => [name, numberAt(place[name], `${path}.${name}`, 0, MAX_SIDE - 1)]),
  );
}
