// A blow that reaches the party: whom it meets, and what it does to them.

import type { Bearing } from '../../../game/events.ts';
import { bearingOf } from '../../../game/senses.ts';
import { GO_TOWARD } from '../../../maze/action.ts';
import { featureAt } from '../../../maze/dungeon.ts';
import { cellsBetween, neighbour } from '../../../maze/pose.ts';
import { GETAWAY_TURNS, REPRIEVE_TURNS, ROUSE_REACH } from '../content/balance.ts';
import { CLASSES } from '../content/classes.ts';
import type { Attack } from '../content/habits.ts';
import { MONSTERS } from '../content/monsters.ts';
import { grant, harm, standing } from '../round/care.ts';
import { partyPerk, perkOf } from '../round/perks.ts';
import type { Round } from '../round/round.ts';
import type { Hero, Monster } from '../round/state.ts';
import { wayBetween } from '../round/terrain.ts';
import { afflict, hurtMonster } from './damage.ts';
import { marksCells } from './shapes.ts';
import { scaled } from './spawn.ts';

/** The places of the two heroes whom a blow from each side meets. */
const SIDES: Readonly<Record<Bearing, readonly number[]>> = {
  ahead: [0, 1],
  right: [1, 3],
  behind: [2, 3],
  left: [0, 2],
};

/** What one blow of this attack deals just now, before any defence. */
export function forceOf(round: Round, monster: Monster, attack: Attack): number {
  if (attack.damage === 0) return 0;
  const roused = round.monsters.reduce((most, other) => {
    const { rouses = 0 } = MONSTERS[other.kind];
    const isHeard =
      rouses > 0 &&
      other !== monster &&
      other.stance === 'hunting' &&
      cellsBetween(other.pose, monster.pose) <= ROUSE_REACH;
    return isHeard && !other.afflictions.stunned && !other.afflictions.asleep ? Math.max(most, rouses) : most;
  }, 0);
  const sly = bearingOf(round.pose, monster.pose) === 'ahead' ? 0 : (MONSTERS[monster.kind].backstabs ?? 0);
  // A blow that hits several heroes gains nothing, or a drum would be worth four times as much to it.
  const isShared = attack.hits === 'rank' || attack.hits === 'all';
  // Each part is rounded by itself, so that the numbers in its rules add up.
  const here = (base: number): number => scaled(round.dungeon, monster.pose.floor, base);
  return Math.max(1, here(attack.damage)) + (isShared ? 0 : here(roused) + here(sly) + monster.rage);
}

/** A monster takes all that the heroes would have shared. */
export function forceOnMonster(round: Round, monster: Monster, attack: Attack): number {
  return forceOf(round, monster, attack) * (attack.hits === 'all' ? 4 : attack.hits === 'rank' ? 2 : 1);
}

export function woundParty(round: Round, monster: Monster, attack: Attack): void {
  const force = forceOf(round, monster, attack);
  for (const victim of force > 0 ? victimsOf(round, monster, attack) : []) {
    const hero = standing(round.state).find(({ boons }) => boons.guard) ?? victim;
    if (hero.health > 0) wound(round, monster, attack, hero, force);
  }
  monster.blows++;
  if (attack.drains) drain(round, monster, attack.drains);
  if (attack.moves && !round.state.killedBy && monster.health > 0) moveParty(round, monster, attack.moves);
}

function victimsOf(round: Round, monster: Monster, { hits }: Attack): Hero[] {
  const { heroes } = round.state;
  const all = standing(round.state);
  if (hits === 'all') return all;
  if (hits === 'weakest') return all.sort((a, b) => a.health - b.health).slice(0, 1);
  const side = SIDES[bearingOf(round.pose, monster.pose)];
  const exposed = all.filter((hero) => side.includes(heroes.indexOf(hero)) !== (hits === 'far'));
  const met = exposed.length > 0 ? exposed : all;
  return hits === 'rank' ? met : met.slice((monster.id + monster.blows) % met.length).slice(0, 1);
}

function wound(round: Round, monster: Monster, attack: Attack, hero: Hero, force: number): void {
  const { state } = round;
  const place = state.heroes.indexOf(hero);
  const isClose = cellsBetween(monster.pose, round.pose) === 1;
  const reflected = isClose ? 0 : perkOf(hero, 'reflect');
  const armour =
    armourOf(hero) +
    reflected +
    (bearingOf(round.pose, monster.pose) === 'ahead' ? 0 : perkOf(hero, 'flankArmour')) +
    (marksCells(attack) ? perkOf(hero, 'heavyArmour') : 0);
  const damage = throughDefences(round, hero, Math.max(1, force - armour));
  const counter = Math.max(0, ...state.heroes.map(({ boons }) => boons.counter?.amount ?? 0));
  const thorns = isClose ? perkOf(hero, 'thorns') : reflected;
  harm(round, hero, damage, monster.kind, (lost) =>
    round.report(monster, {
      type: 'wounded',
      hero: place,
      damage: lost,
      absorbed: force - damage,
      excess: damage - lost,
      blow: attack.shape,
    }),
  );
  const turns = (attack.ails?.turns ?? 0) - partyPerk(state, 'purity');
  if (attack.ails && turns > 0 && damage > 0 && hero.health > 0) {
    hero.ailments[attack.ails.with] = turns;
    round.events.push({ type: 'ailed', hero: place, with: attack.ails.with, turns });
  }
  hurtMonster(round, monster, isClose ? counter : 0, 'counter');
  hurtMonster(round, monster, thorns, 'gear');
}

function armourOf(hero: Hero): number {
  return (CLASSES[hero.class].armour ?? 0) + perkOf(hero, 'armour');
}

/** What is left of a blow after a guard, a ward and a reprieve, which it uses up. */
export function throughDefences(round: Round, hero: Hero, force: number): number {
  const { guard, ward } = hero.boons;
  const guarded = Math.max(0, force - (guard?.amount ?? 0));
  const damage = Math.max(0, guarded - (ward?.amount ?? 0));
  if (ward) ward.amount -= guarded - damage;
  if (ward?.amount === 0) delete hero.boons.ward;
  const reprieve = damage >= hero.health && !hero.wasSpared ? perkOf(hero, 'reprieve') : 0;
  if (reprieve === 0) return damage;
  hero.wasSpared = true;
  round.events.push({ type: 'spared', hero: round.state.heroes.indexOf(hero) });
  grant(round, hero, 'ward', reprieve, REPRIEVE_TURNS);
  return 0;
}

function drain(round: Round, monster: Monster, most: number): void {
  const oil = Math.min(most, round.state.oil);
  round.state.oil -= oil;
  monster.loot += oil;
  round.report(monster, { type: 'drained', oil });
  afflict(round, monster, 'afraid', GETAWAY_TURNS);
}

/** A drag stops short of anything that lies on the floor, so it never springs a trap or takes a find. */
function moveParty(round: Round, monster: Monster, how: NonNullable<Attack['moves']>): void {
  if (how === 'spin') {
    round.take('turnRight');
    return;
  }
  const way = wayBetween(round.pose, monster.pose);
  while (way && round.lane({ ...round.pose, heading: way }, 1).length > 0) {
    const next = neighbour(round.pose, way);
    const feature = featureAt(round.dungeon, next)?.kind ?? 'foe';
    if (!round.isFree(next) || (feature !== 'foe' && feature !== 'monster')) return;
    round.take(GO_TOWARD[way]);
  }
}
