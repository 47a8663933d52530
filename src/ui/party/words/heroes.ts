// What the cards show, in words.
import type { Ailment } from '../../../rules/party/content/afflictions.ts';
import type { Boon } from '../../../rules/party/round/state.ts';
import type { Blow, PartyHeroView } from '../../../rules/party/view.ts';
import { heroName } from '../heroes/names.ts';
import { afflictionName, skillName } from '../lore/names.ts';
import { partyText } from '../texts/index.ts';

export function blowsInWords(hero: PartyHeroView): string[] {
  const { card, sides } = partyText;
  const name = heroName(hero);
  const blows = hero.blows
    .filter(({ damage }) => damage > 0)
    .map((blow) => card.blow(name, sizeOf([blow]), blow.side ? sides[blow.side] : undefined));
  return isDoomed(hero) ? [...blows, card.fatal(name)] : blows;
}

/** A fatal blow counts in full, so that the player can tell whether a heal or a ward would be enough. */
export function sizeOf(blows: readonly Blow[]): number {
  return blows.reduce((sum, { damage, excess }) => sum + damage + excess, 0);
}

export function isDoomed({ health, incoming }: PartyHeroView): boolean {
  return health > 0 && incoming >= health;
}

export function heroInWords(hero: PartyHeroView): string[] {
  const { card, boons } = partyText;
  if (hero.health === 0) return [card.fallen(heroName(hero))];
  const { skill, oil, resting } = hero.aims[hero.skills.indexOf(hero.readied)];
  return [
    card.health(heroName(hero), hero.health, hero.maxHealth),
    ...Object.entries(hero.ailments).map(([name, turns]) =>
      card.lasts(afflictionName(name as Ailment), turns),
    ),
    ...Object.entries(hero.boons).map(([name, { amount, turns }]) =>
      card.lasts(`${boons[name as Boon]} ${amount}`, turns),
    ),
    resting ? card.rests(skillName(skill), resting) : card.ready(skillName(skill), oil),
  ];
}
