export const MODES = ['crawl', 'explore', 'time-attack'] as const;
export type Mode = (typeof MODES)[number];

export const STATUSES = ['playing', 'won', 'lost'] as const;
export type Status = (typeof STATUSES)[number];

export interface GameOptions {
  mode?: Mode;
  /** The time for each floor of a time attack. */
  seconds?: number;
  /** @internal How far the player sees at the start, outside the crawl. */
  depth?: number;
}

/** The clock stops here, so that a save can always hold its times exactly. */
export const MAX_ELAPSED = Number.MAX_SAFE_INTEGER;

/** The clock counts milliseconds, so those must be finite too. */
export function isTimeLimit(seconds: number): boolean {
  return typeof seconds === 'number' && seconds > 0 && Number.isFinite(seconds * 1000);
}
