import { TRAINING } from '../content/balance.ts';
import type { GearName } from '../content/gear.ts';
import { takeGear } from '../heroes/equipment.ts';
import { enrich, healAll, raise, refuel } from '../round/care.ts';
import type { Round } from '../round/round.ts';
import type { Gift, Option, PartyState } from '../round/state.ts';

/** The options that the party can pay for. */
export function answersTo({ offer, gold }: PartyState): Option[] {
  return offer?.options.filter(({ price }) => price <= gold) ?? [];
}

/** A camp stays open until it is left. Any other offer closes with its first answer. */
export function choose(round: Round, option: Option, replaces?: GearName): void {
  const { state } = round;
  const { offer } = state;
  if (!offer) return;
  state.gold -= option.price;
  offer.options = offer.options.filter((other) => other !== option);
  if (offer.kind !== 'camp' || option.type === 'leave') state.offer = null;
  round.events.push({ type: 'chose', kind: offer.kind, option });
  receive(round, option, replaces);
}

function receive(round: Round, gift: Gift, replaces: GearName | undefined): void {
  const { state } = round;
  switch (gift.type) {
    case 'gear':
      takeGear(round, gift.gear, replaces);
      return;
    case 'skill':
      state.heroes[gift.hero].skills.push(gift.skill);
      return;
    case 'master':
      state.heroes[gift.hero].mastered.push(gift.skill);
      return;
    case 'train': {
      const hero = state.heroes[gift.hero];
      hero.attack += TRAINING.attack;
      hero.maxHealth += TRAINING.health;
      hero.health += TRAINING.health;
      return;
    }
    case 'raise':
      raise(round, state.heroes[gift.hero], Math.ceil(state.heroes[gift.hero].maxHealth / 2));
      return;
    case 'heal':
      healAll(round, gift.amount);
      return;
    case 'oil':
      refuel(state, gift.amount);
      return;
    case 'gold':
      enrich(state, gift.amount);
      return;
    case 'potion':
      state.potions += gift.amount;
  }
}
