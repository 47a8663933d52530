// The order of a round: the party acts, the monsters answer, and any reward that is due is offered.
import type { Action } from '../../maze/action.ts';
import type { PartyAction } from './actions.ts';
import { POTION } from './content/balance.ts';
import { attack } from './heroes/attack.ts';
import { equip } from './heroes/equipment.ts';
import { fireSkill } from './heroes/skills.ts';
import { answer } from './monsters/answer.ts';
import { clearLairs } from './monsters/damage.ts';
import { answersTo, choose } from './offers/choose.ts';
import { makeOffer } from './offers/draw.ts';
import { heal, lostBy, mostHurt } from './round/care.ts';
import { partyPerk } from './round/perks.ts';
import type { Round } from './round/round.ts';
import { gatherAlong, walk } from './walking.ts';

/** The action must be one that nothing stands in the way of. */
export function play(round: Round, action: Action | PartyAction): void {
  const { state } = round;
  const { light } = round;
  const { oil } = state;
  const floor = round.pose.floor;
  let before = [...round.monsters];
  if (takeAction(round, action)) {
    gatherAlong(round);
    const hasStepped = round.has('moved');
    if (round.pose.floor !== floor) before = [...round.monsters];
    clearLairs(round, before);
    before = [...round.monsters];
    if (!state.killedBy && !round.has('reachedGoal')) answer(round);
    clearLairs(round, before);
    state.hasStepped = hasStepped;
  }

  if (state.killedBy || round.has('reachedGoal')) {
    state.offer = null;
    return;
  }
  if (state.oil === 0 && oil > 0) round.events.push({ type: 'lanternDied' });
  else if (round.light < light) round.events.push({ type: 'lanternDimmed', light: round.light });
  if (state.rewardsDue === 0 || state.offer) return;
  if (!round.isInFight()) {
    state.rewardsDue--;
    makeOffer(round, 'reward');
  } else if (round.has('clearedLair')) round.events.push({ type: 'rewardWaits' });
}

/** Gives whether it took the turn. */
export function takeAction(round: Round, action: Action | PartyAction): boolean {
  const { state, events } = round;
  if (action === 'wait') events.push({ type: 'waited' });
  else if (action === 'drinkPotion') drink(round);
  else if (typeof action === 'string') return walk(round, action);
  else if (action.type === 'attack') attack(round, state.heroes);
  else if (action.type === 'skill') fireSkill(round, state.heroes[action.hero], action.skill);
  else if (action.type === 'swapRanks') return swapRanks(round);
  else {
    arrange(round, action);
    return false;
  }
  return true;
}

function arrange(round: Round, action: Extract<PartyAction, { type: 'ready' | 'equip' | 'choose' }>): void {
  if (action.type === 'equip') equip(round, action.gear, action.hero, action.replaces);
  else if (action.type === 'ready') {
    round.state.heroes[action.hero].readied = action.skill;
    round.events.push({ type: 'readied', hero: action.hero, skill: action.skill });
  } else {
    const option = answersTo(round.state).find(({ id }) => id === action.option);
    if (option) choose(round, option, action.replaces);
  }
}

function swapRanks({ state, events }: Round): boolean {
  state.heroes = [...state.heroes.slice(2), ...state.heroes.slice(0, 2)];
  events.push({ type: 'swappedRanks' });
  return partyPerk(state, 'drill') === 0;
}

/** It goes to the hero who has lost most, and cures them. */
function drink(round: Round): void {
  const { state } = round;
  const patient = mostHurt(state);
  if (!patient) return;
  state.potions--;
  round.events.push({
    type: 'drankPotion',
    healed: Math.min(POTION.health, lostBy(patient)),
  });
  for (const hero of state.heroes)
    heal(round, hero, hero === patient ? POTION.health : partyPerk(state, 'share'));
  patient.ailments = {};
}
