import type { Card } from './card.ts';
import { readShelf } from './shelf.ts';

const TAB_KEY = 'wirecrawl.tab';

/** Two tabs may play the same address, and a reload must give each its own run. */
export function rememberInTab(id: string): void {
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // A reload then gives the run that was played last.
  }
}

function runOfTab(): string | null {
  try {
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}

/** Of the unfinished runs that fit, this tab's own, or else the last played. */
export function findRun(fits: (card: Card) => boolean): Card | undefined {
  const cards = readShelf().cards.filter((card) => card.status === 'playing' && fits(card));
  return cards.find(({ id }) => id === runOfTab()) ?? cards.find(({ use }) => use === 'played');
}
