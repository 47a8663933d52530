import type { Card } from './card.ts';

const LATEST_KEPT = 10;
const LONGEST_KEPT = 30;

/** Of cards with the last played first: every named save, the latest runs, and the longest unfinished ones. */
export function worthKeeping(cards: readonly Card[]): Card[] {
  const unnamed = cards.filter(({ name, use }) => !name && use !== 'fresh');
  const longest = unnamed
    .slice(LATEST_KEPT)
    .filter(({ status }) => status === 'playing')
    .sort((a, b) => b.steps - a.steps);
  const kept = new Set([...unnamed.slice(0, LATEST_KEPT), ...longest.slice(0, LONGEST_KEPT)]);
  return cards.filter((card) => card.name || kept.has(card));
}
