export type Opened = { contents: Record<string, unknown>; problem?: 'damaged' | 'newer' };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Opens the text of `{ version, ...contents }`. What a newer version wrote is given too, for what it is worth. */
export function openEnvelope(stored: string | null, knownVersion: number): Opened {
  if (stored === null) return { contents: {} };
  let value: unknown;
  try {
    value = JSON.parse(stored);
  } catch {
    return { contents: {}, problem: 'damaged' };
  }
  if (!isRecord(value) || typeof value.version !== 'number') return { contents: {}, problem: 'damaged' };
  const { version, ...contents } = value;
  return version > knownVersion ? { contents, problem: 'newer' } : { contents };
}
