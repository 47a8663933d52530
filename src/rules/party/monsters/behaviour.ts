// A monster's own move: it goes where its habit takes it, and winds up the first attack that it can.

import { turned } from '../../../maze/heading.ts';
import { cellsBetween, facing, type Place, placeOf } from '../../../maze/pose.ts';
import { CHARMED_FACTOR, HOLD_REACH } from '../content/balance.ts';
import type { Attack, Habit } from '../content/habits.ts';
import { MONSTERS } from '../content/monsters.ts';
import type { Round } from '../round/round.ts';
import type { Monster } from '../round/state.ts';
import { cellsBeside, type Reached, roughWay } from '../round/terrain.ts';
import { hurtMonster } from './damage.ts';
import { mend, patientOf } from './landing.ts';
import { canWalk, relocate } from './moving.ts';
import { isBesideParty, isOnFlank, least, walk, waysFor } from './paths.ts';
import { reachesParty, threatOf } from './shapes.ts';
import { attacksOf } from './spawn.ts';
import { forceOf } from './wounds.ts';

type Choice = (round: Round, monster: Monster, ways: readonly Reached[]) => Reached | undefined;

const chase: Choice = (round, _, ways) =>
  ways.find(({ place }) => isBesideParty(round, place)) ?? nearest(round, ways);
const firingPost: Choice = (round, monster, ways) =>
  ways.find(({ place }) => attackFrom(round, monster, place) >= 0);

const HABITS: Readonly<Record<Habit, Choice>> = {
  chase,
  flank: (round, monster, ways) =>
    ways.find(({ place }) => isOnFlank(round, place)) ?? chase(round, monster, ways),
  skirmish: (round, monster, ways) => firingPost(round, monster, ways) ?? nearest(round, ways),
  hold(round, monster, ways) {
    if (monster.health < monster.maxHealth) return HABITS.skirmish(round, monster, ways);
    return firingPost(
      round,
      monster,
      ways.filter(({ place }) => cellsBetween(place, monster.post) <= HOLD_REACH),
    );
  },
  rooted: () => undefined,
};

export function takeTurn(round: Round, monster: Monster): void {
  const { stunned, asleep, afraid, charmed, blind } = monster.afflictions;
  if (monster.stance === 'patrol') patrol(round, monster);
  if (monster.stance !== 'hunting' || stunned || asleep || givesUp(round, monster)) return;
  if (charmed) turnOnFriends(round, monster);
  else if (afraid) flee(round, monster);
  else {
    if (attackFrom(round, monster, monster.pose) < 0) approach(round, monster);
    if (monster.health > 0 && !blind) windUp(round, monster);
  }
}

function paceOf(round: Round, monster: Monster): number {
  const { pace = 1 } = MONSTERS[monster.kind];
  if (!canWalk(monster)) return 0;
  return pace < 1 ? round.state.turns % 2 : pace;
}

function approach(round: Round, monster: Monster): void {
  const { habit, phases } = MONSTERS[monster.kind];
  const pace = paceOf(round, monster);
  if (pace === 0 || (!phases && round.heardSteps(monster.pose) === Infinity)) return;
  const end = HABITS[monster.afflictions.taunted ? 'chase' : habit](round, monster, waysFor(round, monster));
  if (end) walk(round, monster, end, pace);
}

/** Beyond earshot, where only one that passes through walls is on the move, it goes by the straight distance. */
function nearest(round: Round, ways: readonly Reached[]): Reached {
  return least(ways, (place) => Math.min(round.heardSteps(place), 20 + cellsBetween(place, round.pose)));
}

/** The place in its list of the first attack that it could use from a cell, or -1. */
function attackFrom(round: Round, monster: Monster, from: Place): number {
  if (monster.afflictions.taunted && !isBesideParty(round, from)) return -1;
  return attacksOf(monster).findIndex(
    (attack, index) =>
      !monster.resting[index] &&
      reachesParty(round, monster, attack, from) &&
      isNeeded(round, monster, attack),
  );
}

function isNeeded(round: Round, monster: Monster, attack: Attack): boolean {
  if (attack.shape === 'mend') return patientOf(round, monster, attack) !== undefined;
  if (attack.shape !== 'summon') return true;
  return (
    round.monsters.filter(({ lair, isSummoned }) => isSummoned && lair === monster.lair).length <
    (attack.most ?? 1)
  );
}

function windUp(round: Round, monster: Monster): void {
  const attack = attackFrom(round, monster, monster.pose);
  if (attack < 0) return;
  monster.pose = facing(monster.pose, roughWay(monster.pose, round.pose));
  monster.intent = { attack, aim: placeOf(round.pose) };
  round.report(monster, {
    type: 'woundUp',
    blow: attacksOf(monster)[attack].shape,
    threat: threatOf(round, monster),
  });
}

function flee(round: Round, monster: Monster): void {
  if (paceOf(round, monster) === 0) return;
  walk(
    round,
    monster,
    least(waysFor(round, monster, 1), (place) => -Math.min(round.heardSteps(place), 99)),
    1,
  );
}

function turnOnFriends(round: Round, monster: Monster): void {
  const friendBeside = (place: Place): Monster | undefined =>
    cellsBeside(round, place)
      .map((cell) => round.foeAt(cell))
      .find((other) => other && other !== monster);
  const end = waysFor(round, monster, 4).find(({ place }) => friendBeside(place));
  const pace = paceOf(round, monster);
  if (end && pace > 0) walk(round, monster, end, pace);
  const friend = monster.health > 0 && friendBeside(monster.pose);
  const attack = attacksOf(monster).findLast(({ shape }) => shape !== 'mend' && shape !== 'summon');
  if (!friend || !attack) return;
  monster.pose = facing(monster.pose, roughWay(monster.pose, friend.pose));
  round.reportIfNoticed(monster, { type: 'unleashed', blow: 'bite', cells: [placeOf(friend.pose)] });
  hurtMonster(round, friend, forceOf(round, monster, attack) * CHARMED_FACTOR, 'monster');
}

function patrol(round: Round, monster: Monster): void {
  const { pose } = monster;
  const [next] = round.lane(pose, 1);
  if (paceOf(round, monster) === 0) return;
  if (next && round.isFree(next)) relocate(round, monster, facing(next, pose.heading), 'walk');
  else monster.pose = facing(pose, turned(pose.heading, 2));
}

function givesUp(round: Round, monster: Monster): boolean {
  const { leash, lurks = 'idle' } = MONSTERS[monster.kind];
  if (leash === undefined || cellsBetween(monster.post, round.pose) <= leash) return false;
  round.reportIfNoticed(monster, { type: 'gaveUp' });
  mend(round, monster, monster.maxHealth);
  Object.assign(monster, { stance: lurks, afflictions: {} } satisfies Partial<Monster>);
  return true;
}
