import { GEAR, type Perk } from '../content/gear.ts';
import type { Hero, PartyState } from './state.ts';

export type Wearer = Pick<Hero, 'gear' | 'health'>;

/** How much of a perk a hero's gear gives. */
export function perkOf(hero: Wearer, perk: Perk): number {
  return hero.health > 0 ? hero.gear.reduce((sum, piece) => sum + (GEAR[piece][perk] ?? 0), 0) : 0;
}

export function partyPerk({ heroes }: PartyState, perk: Perk): number {
  return heroes.reduce((sum, hero) => sum + perkOf(hero, perk), 0);
}
