// A step of the party's, and what it meets.
import { copyOf } from '../../game/copy.ts';
import { isClear, sideOf } from '../../game/ground.ts';
import { type Action, intentOf, TURNS } from '../../maze/action.ts';
import { featureAt, isGoal } from '../../maze/dungeon.ts';
import { type Heading, quartersBetween } from '../../maze/heading.ts';
import { facing, neighbour, type Place, placeOf } from '../../maze/pose.ts';
import { canPass } from '../../maze/step.ts';
import { PIT_DAMAGE } from './content/balance.ts';
import { MONSTERS } from './content/monsters.ts';
import { attack, lashOut } from './heroes/attack.ts';
import { remove, slay } from './monsters/damage.ts';
import { relocate } from './monsters/moving.ts';
import { freeCellNear } from './monsters/spawn.ts';
import { wakeLair } from './monsters/waking.ts';
import { gather, pitchCamp } from './offers/finds.ts';
import { harm, standing } from './round/care.ts';
import { perkOf } from './round/perks.ts';
import type { Round } from './round/round.ts';
import type { Monster } from './round/state.ts';
import { flood, isPassable, stepsIn } from './round/terrain.ts';

/** A boss bars the way on if it could walk there within this many steps. One that is walled off does not. */
const BOSS_REACH = 60;

/** Gives whether it took the turn. Turning on the spot and bumping do not. */
export function walk(round: Round, action: Action): boolean {
  const { pose } = round;
  const { face, go } = intentOf(pose.heading, action);
  const next = go && canPass(round.progress, sideOf(round, pose, go), go) ? neighbour(pose, go) : undefined;
  const monster = next && round.monsterAt(next);
  if (go && monster && !MONSTERS[monster.kind].deathless) return meet(round, monster, face, go);
  const boss = next && isWayOn(round, next) && bossNear(round);
  if (boss) {
    round.events.push({ type: 'barred', boss: boss.kind });
    wakeLair(round, boss);
    return false;
  }
  if (next && face !== go) for (const hero of round.state.heroes) lashOut(round, hero, perkOf(hero, 'kick'));
  // What a kick splits off or calls up may have taken the cell.
  if (next && round.monsterAt(next) !== monster) return true;
  const isFleeing = next !== undefined && isWayOn(round, next) && round.isInFight();
  round.take(action);
  if (round.has('moved')) arrive(round, placeOf(pose), isFleeing);
  return round.events.some(({ type }) => type !== 'turned' && type !== 'bumped');
}

/** Only a party that faces a monster attacks it. One that sidles into it turns to face it, which is free. */
function meet(round: Round, monster: Monster, face: Heading, go: Heading): boolean {
  const side = sideOf(round, round.pose, go);
  const isOneWay = typeof side === 'object' && side.kind === 'one-way';
  const isOpen = isOneWay || isClear(round, round.pose, go);
  const swivel = TURNS[quartersBetween(round.pose.heading, go)];
  if (swivel) round.take(swivel);
  // With a monster right behind it, a door opens but the party stays put.
  if (!isOpen) round.take('use');
  else if (face !== go) return false;
  else if (monster.stance === 'hidden') wakeLair(round, monster);
  else attack(round, round.state.heroes, monster);
  if (isOpen && round.events.every(({ type }) => type === 'turned')) round.events.push({ type: 'waited' });
  return true;
}

function isWayOn(round: Round, place: Place): boolean {
  const feature = featureAt(round.dungeon, place);
  return (
    isGoal(round.dungeon, place) ||
    (feature !== undefined && 'to' in feature && feature.to.floor > place.floor)
  );
}

function bossNear(round: Round): Monster | undefined {
  const bosses = round.monsters.filter(({ kind }) => MONSTERS[kind].secondPhase);
  if (bosses.length === 0) return undefined;
  const field = flood(round.pose, BOSS_REACH, (from, toward) => isPassable(round, from, toward));
  return bosses.find(({ pose }) => stepsIn(field, pose) <= BOSS_REACH);
}

function arrive(round: Round, from: Place, isFleeing: boolean): void {
  const { state, pose } = round;
  const ride = round.events.find((event) => event.type === 'carried');
  if (ride) leaveBehind(round, from.floor);
  else round.vacated = from;
  state.props = state.props.filter((prop) => prop !== round.propAt(pose, 'ice'));
  round.lookAgain();
  makeRoom(round, ride ? undefined : from);
  for (const hero of round.has('fellInPit') ? standing(state) : []) {
    const place = state.heroes.indexOf(hero);
    harm(round, hero, PIT_DAMAGE, 'pit', (damage) =>
      round.events.push({ type: 'hurt', by: 'pit', hero: place, damage }),
    );
  }
  if (state.killedBy) return;
  if (pose.floor > state.deepest) for (const hero of state.heroes) hero.wasSpared = false;
  state.deepest = Math.max(state.deepest, pose.floor);
  if (ride?.by === 'stairs' && pose.floor > from.floor) campAtStairs(round, isFleeing);
}

/** A party that runs from a fight gets no rest, or the stairs' guards could be skipped for nothing. The camp waits. */
function campAtStairs(round: Round, isFleeing: boolean): void {
  const { state, pose } = round;
  if (pose.floor <= state.lastCamp || round.has('reachedGoal')) return;
  if (isFleeing) round.events.push({ type: 'missedCamp' });
  else {
    state.lastCamp = pose.floor;
    pitchCamp(round, placeOf(pose));
  }
}

/** No blow follows the party down stairs or through a teleporter. */
function leaveBehind(round: Round, floor: number): void {
  const { state } = round;
  for (const monster of state.monsters[floor]) monster.intent = null;
  if (floor === round.pose.floor) return;
  state.props = [];
  state.monsters[floor] = state.monsters[floor].filter(({ kind }) => !MONSTERS[kind].deathless);
  state.monsters[round.pose.floor] = copyOf(round.monsters);
}

/** The party walks through a deathless monster, and one that it lands on jumps aside or is crushed. */
function makeRoom(round: Round, vacated: Place | undefined): void {
  const monster = round.monsterAt(round.pose);
  if (!monster) return;
  const aside = vacated && round.isFree(vacated) ? vacated : freeCellNear(round, round.pose);
  if (aside) relocate(round, monster, facing(aside, monster.pose.heading), 'pushed');
  else if (MONSTERS[monster.kind].deathless) remove(round, monster);
  else slay(round, monster);
}

/** Takes what lies in each cell that the party has entered in this round. */
export function gatherAlong(round: Round): void {
  const entered = round.events.flatMap((event) =>
    event.type === 'moved' || event.type === 'carried' ? [placeOf(event.to)] : [],
  );
  for (const place of round.state.killedBy ? [] : entered) gather(round, place);
}
