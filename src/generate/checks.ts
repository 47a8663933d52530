// Each check lets an option be left out, and otherwise throws a Refusal that names it and its range.
import { refusal } from './messages.ts';

/** Both ends are included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

const MAX_QUOTED = 40;

export function checkWhole(option: string, value: unknown, { min, max }: Range): void {
  if (value === undefined || (Number.isInteger(value) && isWithin(value, min, max))) return;
  throw refusal('optionNotWhole', option, min, max, quoted(value));
}

export function checkShare(option: string, value: unknown): void {
  if (value !== undefined && !isWithin(value, 0, 1)) throw refusal('optionNotShare', option, quoted(value));
}

export function checkListed(option: string, value: unknown, choices: readonly unknown[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw refusal('optionNotListed', option, choices.join(', '), quoted(value));
}

export function checkSeed(value: unknown): void {
  if (value === undefined || typeof value === 'string' || Number.isFinite(value)) return;
  throw refusal('optionNotSeed', quoted(value));
}

function isWithin(value: unknown, min: number, max: number): boolean {
  return typeof value === 'number' && value >= min && value <= max;
}

/** Text gets quotation marks, so that "31" is not taken for 31. */
function quoted(value: unknown): string {
  const text = String(value);
  const short = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return typeof value === 'string' ? `"${short}"` : short;
}
