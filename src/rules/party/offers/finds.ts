// What a cell has to give. A find that would be mostly wasted stays where it lies.
import { featureAt } from '../../../maze/dungeon.ts';
import type { Feature, ItemKind } from '../../../maze/features.ts';
import { cellsBetween, type Place, placeId } from '../../../maze/pose.ts';
import { FINDS, LANTERN, NOTICE, ODDS, POTION } from '../content/balance.ts';
import type { GearName } from '../content/gear.ts';
import { takeGear } from '../heroes/equipment.ts';
import { wakeLair } from '../monsters/waking.ts';
import { enrich, heal, healAll, lostBy, refuel, standing } from '../round/care.ts';
import type { Round } from '../round/round.ts';
import type { PartyState } from '../round/state.ts';
import { makeOffer } from './draw.ts';

/** Each gives how much was gained, or 0 if it is left. A party's map holds only what it has seen, so it sells a chart. */
const ITEMS: Readonly<Record<ItemKind, (state: PartyState) => number>> = {
  gold: (state) => enrich(state, FINDS.gold),
  gem: (state) => enrich(state, FINDS.gem),
  bell: (state) => enrich(state, FINDS.bell),
  chart: (state) => enrich(state, FINDS.bell),
  oil: (state) => topUp(state, FINDS.oil),
  flare: (state) => topUp(state, FINDS.flare),
  potion(state) {
    const room = state.potions < POTION.most ? 1 : 0;
    state.potions += room;
    return room;
  },
  blade(state) {
    standing(state)[0].attack += FINDS.blade;
    return FINDS.blade;
  },
  heart(state) {
    for (const hero of standing(state)) {
      hero.maxHealth += FINDS.heart;
      hero.health += FINDS.heart;
    }
    return FINDS.heart;
  },
};

export function gather(round: Round, at: Place): void {
  const feature = featureAt(round.dungeon, at);
  if (feature && !round.state.spent.includes(placeId(at)) && take(round, feature, at))
    round.state.spent.push(placeId(at));
}

/** Gives whether it is used up. */
function take(round: Round, feature: Feature, at: Place): boolean {
  const { state, events } = round;
  if (feature.kind === 'item') {
    const amount = ITEMS[feature.item](state);
    if (amount > 0) events.push({ type: 'tookItem', at, item: feature.item, amount });
    else events.push({ type: 'leftFind', at, of: feature.item === 'potion' ? 'potion' : 'oil' });
    return amount > 0;
  }
  if (feature.kind === 'landmark') return refresh(round, feature.landmark, at);
  if (feature.kind === 'gear') takeGear(round, feature.gear as GearName);
  else if (state.offer) return false;
  else if (feature.kind === 'camp') pitchCamp(round, at);
  else if (feature.kind === 'vault') openVault(round, at);
  else return false;
  return true;
}

function refresh(round: Round, by: string, at: Place): boolean {
  const { state } = round;
  if (by !== 'fountain' && by !== 'brazier') return false;
  const isThirsty =
    standing(state).reduce((sum, hero) => sum + Math.min(lostBy(hero), FINDS.fountain), 0) >=
    FINDS.fountain * 1.5;
  const amount =
    by === 'brazier' ? topUp(state, FINDS.brazier) : isThirsty ? healAll(round, FINDS.fountain) : 0;
  if (amount > 0) round.events.push({ type: 'refreshed', at, by, amount });
  else if (by === 'brazier') round.events.push({ type: 'leftFind', at, of: 'oil' });
  else if (!isThirsty) round.events.push({ type: 'leftFind', at, of: 'health' });
  return amount > 0;
}

function topUp(state: PartyState, oil: number): number {
  return LANTERN.oil - state.oil >= oil / 2 ? refuel(state, oil) : 0;
}

export function pitchCamp(round: Round, at: Place): void {
  const { state } = round;
  const { rest, campOil } = ODDS[round.dungeon.difficulty ?? 'normal'];
  round.events.push({ type: 'refreshed', at, by: 'camp', amount: refuel(state, campOil) });
  for (const hero of state.heroes) {
    heal(round, hero, Math.ceil(hero.maxHealth * rest));
    Object.assign(hero, { ailments: {}, resting: {} });
  }
  makeOffer(round, 'camp');
}

function openVault(round: Round, at: Place): void {
  makeOffer(round, 'vault');
  for (const monster of round.monsters)
    if (monster.stance === 'patrol' && cellsBetween(monster.pose, at) <= NOTICE.vault)
      wakeLair(round, monster);
}
