// All that follows a turn of the party's: blows land, monsters move and wind up, and time passes.
import { facing } from '../../../maze/pose.ts';
import { BLINK_TURNS, BURN_DAMAGE, POISON_DAMAGE, SNUFFED_BURN } from '../content/balance.ts';
import { HUNTER_IN_THE_DARK, MONSTERS } from '../content/monsters.ts';
import { partyPerk } from '../round/perks.ts';
import type { Round } from '../round/round.ts';
import { BOONS, type Monster } from '../round/state.ts';
import { flood, isPassable, roughWay } from '../round/terrain.ts';
import { ticked } from '../round/timers.ts';
import { takeTurn } from './behaviour.ts';
import { hurtMonster, remove } from './damage.ts';
import { landBlows, mend } from './landing.ts';
import { canWalk, relocate } from './moving.ts';
import { bringIn, scaled } from './spawn.ts';
import { noticeParty } from './waking.ts';

/** How many steps off the hunter in the dark appears, where there is that much room. */
const HUNTER_STEPS = 6;

/** The only part of a turn that can hurt a party that waits, so it alone is rehearsed to announce the harm. */
export function sufferHarm(round: Round): Set<Monster> {
  round.state.heroes.forEach((hero, place) => {
    const damage = hero.ailments.poisoned ? Math.min(POISON_DAMAGE, hero.health - 1) : 0;
    hero.health -= damage;
    if (damage > 0) round.events.push({ type: 'hurt', by: 'poison', hero: place, damage });
    hero.ailments = ticked(hero.ailments);
  });
  return landBlows(round);
}

export function answer(round: Round): void {
  const { state } = round;
  state.turns++;
  const spent = sufferHarm(round);
  if (state.killedBy) return;
  noticeParty(round);
  ageProps(round);
  for (const monster of round.nearMonsters()) {
    if (monster.health > 0 && round.hurt.has(monster)) smart(round, monster);
    if (monster.health > 0 && !spent.has(monster)) takeTurn(round, monster);
  }
  for (const monster of round.nearMonsters()) passTime(round, monster);
  for (const hero of state.heroes) {
    hero.resting = ticked(hero.resting);
    for (const name of BOONS) {
      const boon = hero.boons[name];
      if (boon && --boon.turns === 0) delete hero.boons[name];
    }
  }
  state.oil = Math.max(0, state.oil - (round.isUnder('snuff') ? SNUFFED_BURN : 1));
  followTheDark(round);
}

function ageProps(round: Round): void {
  if (round.state.props.length === 0) return;
  round.state.props = round.state.props.filter((prop) => --prop.turns > 0);
  round.lookAgain();
}

/** How a monster answers being hurt. */
function smart(round: Round, monster: Monster): void {
  const { rages = 0, blinks } = MONSTERS[monster.kind];
  monster.rage += scaled(round.dungeon, monster.pose.floor, rages);
  if (!blinks || monster.steady > 0 || !canWalk(monster) || monster.afflictions.stunned) return;
  const refuge = [...round.openCells.values()].findLast(
    ({ place, steps }) => steps >= 2 && steps <= 3 && round.isFree(place),
  );
  if (!refuge) return;
  monster.steady = BLINK_TURNS;
  relocate(round, monster, facing(refuge.place, roughWay(refuge.place, round.pose)), 'blink');
}

function passTime(round: Round, monster: Monster): void {
  if (monster.stance !== 'hunting' || monster.health === 0) return;
  const { burning, stunned } = monster.afflictions;
  if (burning) hurtMonster(round, monster, BURN_DAMAGE + partyPerk(round.state, 'pitch'), 'burning');
  else if (!stunned) mend(round, monster, MONSTERS[monster.kind].regenerates ?? 0);
  monster.afflictions = ticked(monster.afflictions);
  monster.resting = monster.resting.map((turns) => Math.max(0, turns - 1));
  monster.steady = Math.max(0, monster.steady - 1);
}

/** With no oil, something that cannot be killed comes looking. If it is outrun, it finds the party again. */
function followTheDark(round: Round): void {
  const hunter = round.monsters.find(({ kind }) => kind === HUNTER_IN_THE_DARK);
  const isDry = round.state.oil === 0;
  if (hunter && (!isDry || !round.nearMonsters().includes(hunter))) {
    round.reportIfNoticed(hunter, { type: 'vanished' });
    remove(round, hunter);
  }
  if (hunter || !isDry) return;
  const around = flood(round.pose, HUNTER_STEPS, (from, toward) => isPassable(round, from, toward));
  const far = [...around.values()].findLast(({ place }) => round.isFree(place));
  if (far) bringIn(round, HUNTER_IN_THE_DARK, far.place, round.state.nextId, true);
}
