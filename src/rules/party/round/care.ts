// What keeps a party going: health, wards, oil and gold.
import { LANTERN } from '../content/balance.ts';
import type { Round } from './round.ts';
import type { Boon, Hero, PartyState } from './state.ts';

export function standing({ heroes }: PartyState): Hero[] {
  return heroes.filter(({ health }) => health > 0);
}

export function lostBy({ health, maxHealth }: Hero): number {
  return maxHealth - health;
}

/** The standing hero who has lost most, if any is hurt. Of two, the one with less left. */
export function mostHurt(state: PartyState): Hero | undefined {
  return standing(state)
    .filter((hero) => lostBy(hero) > 0)
    .sort((a, b) => lostBy(b) - lostBy(a) || a.health - b.health)[0];
}

/** Gives how much of it there was room for. */
export function heal(round: Round, hero: Hero, amount: number): number {
  const gained = hero.health === 0 || round.isUnder('blight') ? 0 : Math.min(amount, lostBy(hero));
  hero.health += gained;
  if (gained > 0)
    round.events.push({ type: 'healed', hero: round.state.heroes.indexOf(hero), amount: gained });
  return gained;
}

export function healAll(round: Round, amount: number): number {
  return round.state.heroes.reduce((sum, hero) => sum + heal(round, hero, amount), 0);
}

export function raise(round: Round, hero: Hero, health: number): void {
  hero.health = Math.min(health, hero.maxHealth);
  round.events.push({ type: 'raised', hero: round.state.heroes.indexOf(hero) });
}

/** Two of a kind do not add up: the greater amount and the longer time hold. */
export function grant(round: Round, hero: Hero, boon: Boon, amount: number, turns: number): void {
  if (hero.health === 0 || amount === 0) return;
  const had = hero.boons[boon] ?? { amount, turns };
  hero.boons[boon] = { amount: Math.max(amount, had.amount), turns: Math.max(turns, had.turns) };
  round.events.push({ type: 'shielded', hero: round.state.heroes.indexOf(hero), boon, amount });
}

/** Gives how much of it there was room for. */
export function refuel(state: PartyState, amount: number): number {
  const gained = Math.min(amount, LANTERN.oil - state.oil);
  state.oil += gained;
  return gained;
}

export function enrich(state: PartyState, gold: number): number {
  state.gold += gold;
  state.treasure += gold;
  return gold;
}

/** Takes health, and fells the hero at none. `tell` makes the event, from what was really lost. */
export function harm(
  round: Round,
  hero: Hero,
  damage: number,
  by: NonNullable<PartyState['killedBy']>,
  tell: (lost: number) => void,
): void {
  const { state } = round;
  const lost = Math.min(damage, hero.health);
  hero.health -= lost;
  tell(lost);
  if (hero.health > 0) return;
  hero.ailments = {};
  hero.boons = {};
  round.events.push({ type: 'fell', hero: state.heroes.indexOf(hero) });
  if (standing(state).length === 0) state.killedBy ??= by;
}
