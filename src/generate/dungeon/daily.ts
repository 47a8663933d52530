import { voiceOf } from '../../maze/refusal.ts';

export const DAILY_WORDING = {
  notADate: (given: string) => `The date must be written as YYYY-MM-DD, not "${given}".`,
};

const { refusal } = voiceOf(DAILY_WORDING);

/** The seed that everyone shares on a day, such as `'2026-03-14'`. */
export function dailySeed(date: string): string {
  if (!/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(date)) throw refusal('notADate', String(date));
  return `daily-${date}`;
}
