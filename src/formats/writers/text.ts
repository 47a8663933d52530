import { LOOK, type Plan, rowsOf } from './plan.ts';
import { drawThin } from './thin.ts';

const SYMBOLS = new TextEncoder().encode('.#SG*');

export function writeText(plan: Plan): string {
  if (plan.floor.walls === 'thin') return drawThin(plan, '+');
  const decoder = new TextDecoder();
  const rows = rowsOf(plan);
  const lines = rows.map((row) => decoder.decode(row.map((look) => SYMBOLS[look])));
  // Walls that all come in twos or threes would read back as wide characters, so they are spaced out.
  const isInRuns = (length: number): boolean =>
    rows.every((row) =>
      row.every((look, x) => (look === LOOK.rock) === (row[x - (x % length)] === LOOK.rock)),
    );
  const isSpaced = plan.floor.width >= 5 && [2, 3].some(isInRuns);
  return lines.map((line) => `${isSpaced ? [...line].join(' ') : line}\n`).join('');
}
