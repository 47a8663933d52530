// What hurts, ails and kills a monster.
import { placeOf } from '../../../maze/pose.ts';
import { type Affliction, DISABLING } from '../content/afflictions.ts';
import { BOUNTY, MARK_BONUS, STEADY_TURNS } from '../content/balance.ts';
import { MONSTERS, type MonsterName } from '../content/monsters.ts';
import { enrich, heal, refuel } from '../round/care.ts';
import type { Source } from '../round/events.ts';
import { partyPerk, perkOf } from '../round/perks.ts';
import type { Round } from '../round/round.ts';
import type { Monster } from '../round/state.ts';
import { cellsBeside } from '../round/terrain.ts';
import { bringIn, scaled } from './spawn.ts';
import { wakeLair } from './waking.ts';

interface Details {
  readonly hero?: number;
  readonly critical?: boolean;
  readonly blocked?: number;
}

export function hurtMonster(
  round: Round,
  monster: Monster,
  amount: number,
  by: Source,
  details: Details = {},
): void {
  const { deathless, secondPhase } = MONSTERS[monster.kind];
  if (monster.health === 0 || amount <= 0) return;
  if (deathless) {
    round.reportIfNoticed(monster, { type: 'resisted' });
    return;
  }
  const { hero = null, critical = false, blocked = 0 } = details;
  const damage = amount + (hero !== null && monster.afflictions.marked ? MARK_BONUS : 0);
  monster.health = Math.max(0, monster.health - damage);
  delete monster.afflictions.asleep;
  round.hurt.add(monster);
  wakeLair(round, monster);
  round.reportIfNoticed(monster, { type: 'struck', damage, critical, blocked, by, hero });
  if (monster.health === 0) slay(round, monster);
  else if (secondPhase && !monster.inSecondPhase && monster.health * 2 <= monster.maxHealth)
    enrage(round, monster);
}

export function afflict(round: Round, monster: Monster, affliction: Affliction, turns: number): void {
  if (monster.health === 0 || turns === 0) return;
  const isDisabling = DISABLING.includes(affliction);
  const isBrief = isDisabling && MONSTERS[monster.kind].massive;
  wakeLair(round, monster);
  if (resists(monster, affliction)) {
    round.reportIfNoticed(monster, { type: 'resisted' });
    return;
  }
  if (isBrief) monster.steady = STEADY_TURNS + 1;
  monster.afflictions[affliction] = Math.max(isBrief ? 1 : turns, monster.afflictions[affliction] ?? 0);
  round.reportIfNoticed(monster, { type: 'afflicted', with: affliction, turns: isBrief ? 1 : turns });
  if (isDisabling) monster.intent = null;
}

export function resists({ kind, steady }: Monster, affliction: Affliction): boolean {
  const { massive, deathless } = MONSTERS[kind];
  if (!DISABLING.includes(affliction)) return Boolean(deathless);
  return Boolean(massive) && (steady > 0 || affliction === 'charmed');
}

export function slay(round: Round, monster: Monster): void {
  const { state } = round;
  const { splitsInto, bursts } = MONSTERS[monster.kind];
  const at = placeOf(monster.pose);
  round.reportIfNoticed(monster, { type: 'slew' });
  remove(round, monster);
  refuel(state, monster.loot);
  if (!monster.isSummoned) takeSpoils(round, monster);
  if (bursts)
    state.props.push({
      kind: 'spores',
      at,
      from: monster.kind,
      damage: scaled(round.dungeon, at.floor, bursts),
      turns: 2,
    });
  const shatter = partyPerk(state, 'shatter');
  for (const other of shatter > 0 ? cellsBeside(round, at).map((cell) => round.foeAt(cell)) : [])
    if (other) hurtMonster(round, other, shatter, 'gear');
  for (const kind of splitsInto ? [splitsInto, splitsInto] : [])
    bringIn(round, kind as MonsterName, at, monster.lair, monster.isSummoned);
}

export function remove(round: Round, monster: Monster): void {
  monster.health = 0;
  round.monsters.splice(round.monsters.indexOf(monster), 1);
}

function takeSpoils(round: Round, { kind }: Monster): void {
  const { state } = round;
  const { role, hoard = 0, secondPhase } = MONSTERS[kind];
  state.kills++;
  if (secondPhase) state.bosses.push(kind);
  enrich(
    state,
    BOUNTY[secondPhase ? 'boss' : role === 'elite' ? 'elite' : 'common'] +
      hoard +
      partyPerk(state, 'plunder'),
  );
  refuel(state, partyPerk(state, 'tallow'));
  // A turn of waiting never heals, so the harm that was announced is the health that is lost.
  if (round.hasFought) for (const hero of state.heroes) heal(round, hero, perkOf(hero, 'leech'));
}

function enrage(round: Round, boss: Monster): void {
  Object.assign(boss, { inSecondPhase: true, intent: null, resting: [] } satisfies Partial<Monster>);
  round.reportIfNoticed(boss, { type: 'enraged' });
  for (const kind of MONSTERS[boss.kind].helpers ?? [])
    bringIn(round, kind as MonsterName, boss.pose, boss.lair, true);
}

/** Settles the lairs that have lost a true member in this round. What was called up goes with its caller. */
export function clearLairs(round: Round, before: readonly Monster[]): void {
  const slain = before.filter(({ health, isSummoned }) => health === 0 && !isSummoned);
  for (const lair of new Set(slain.map((monster) => monster.lair))) {
    const left = round.monsters.filter((monster) => monster.lair === lair);
    for (const monster of left.some(isCaller) ? [] : left.filter(({ isSummoned }) => isSummoned)) {
      round.reportIfNoticed(monster, { type: 'vanished' });
      remove(round, monster);
    }
    if (!round.state.lairs.includes(lair)) continue;
    // A boss is worth a reward of its own, besides its lair's.
    round.state.rewardsDue += slain.filter(
      (one) => one.lair === lair && MONSTERS[one.kind].secondPhase,
    ).length;
    if (left.some(({ isSummoned }) => !isSummoned)) continue;
    round.state.rewardsDue++;
    round.events.push({ type: 'clearedLair' });
  }
}

function isCaller({ kind, isSummoned }: Monster): boolean {
  const { attacks, secondPhase } = MONSTERS[kind];
  return !isSummoned && (secondPhase !== undefined || attacks.some(({ calls }) => calls));
}
