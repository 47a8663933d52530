// Firing a skill: what it costs, what it would hit, and why it may not be fired.

import { cellsBetween, type Place } from '../../../maze/pose.ts';
import { LEAST_REST, MASTERY, STIFLED_TURNS } from '../content/balance.ts';
import { type Effect, SKILLS, type Skill, type SkillName } from '../content/skills.ts';
import { grant } from '../round/care.ts';
import type { Obstacle } from '../round/events.ts';
import { perkOf, type Wearer } from '../round/perks.ts';
import type { Round } from '../round/round.ts';
import type { Hero, Monster } from '../round/state.ts';
import { cellsBeside } from '../round/terrain.ts';
import { attack } from './attack.ts';
import { applyEffect, obstacleTo, propCells } from './effects.ts';

/** A skill's oil and rest in this hero's hands, before any boss's rule. */
export function costOf(
  hero: Wearer & Pick<Hero, 'mastered'>,
  skill: SkillName,
): { oil: number; rest: number } {
  const { oil, rest } = SKILLS[skill];
  const factor = hero.mastered.includes(skill) ? MASTERY.factor : 1;
  return {
    oil: Math.max(1, Math.ceil(oil / factor) - perkOf(hero, 'thrift')),
    rest: Math.max(LEAST_REST, Math.ceil(rest / factor) - perkOf(hero, 'haste')),
  };
}

export function restFor(round: Round, hero: Hero, skill: SkillName): number {
  return costOf(hero, skill).rest + (round.isUnder('stifle') ? STIFLED_TURNS : 0);
}

/** The cells that a skill would cover from where the party stands. */
export function cellsOf(round: Round, { area, reach, effects }: Skill): Place[] {
  if (area === 'party')
    return effects.flatMap((effect) =>
      effect.do === 'ice' || effect.do === 'snare' ? propCells(round, effect.do) : [],
    );
  if (area === 'around')
    return [...round.openCells.values()]
      .filter(({ steps }) => steps > 0 && steps <= reach)
      .map(({ place }) => place);
  const lane = round.lane(round.pose, reach);
  if (area === 'lane') return lane;
  const hit =
    area === 'last' ? lane.findLast((cell) => round.foeAt(cell)) : lane.find((cell) => round.foeAt(cell));
  if (!hit) return lane;
  return area === 'burst'
    ? [hit, ...cellsBeside(round, hit).filter((cell) => cellsBetween(cell, round.pose) > 0)]
    : [hit];
}

export function obstacleToSkill(round: Round, hero: Hero, name: SkillName): Obstacle | undefined {
  const skill = SKILLS[name];
  if (hero.health === 0) return 'fallen';
  if (hero.ailments.hexed) return 'hexed';
  if (hero.resting[name]) return 'resting';
  if (round.state.oil < costOf(hero, name).oil) return 'noOil';
  const targets = targetsOf(round, skill);
  const isRemedy = skill.effects.some((effect) => effect.do === 'heal' || effect.do === 'raise');
  if (skill.area === 'party' ? !isRemedy && !isThreatened(round) : targets.length === 0) return 'noTarget';
  const obstacles = skill.effects.map((effect) => obstacleTo({ round, hero, targets }, effect));
  return obstacles.includes(undefined) ? undefined : obstacles[0];
}

export function fireSkill(round: Round, hero: Hero, name: SkillName): void {
  const { state } = round;
  const skill = SKILLS[name];
  const { oil } = costOf(hero, name);
  const cells = cellsOf(round, skill);
  const targets = foesIn(round, cells);
  state.oil -= oil;
  hero.readied = name;
  hero.resting[name] = restFor(round, hero, name);
  round.hasFought = true;
  round.events.push({
    type: 'usedSkill',
    hero: state.heroes.indexOf(hero),
    skill: name,
    oil,
    cells,
  });
  const apply = (effect: Effect): void => {
    const alive = targets.filter(({ health }) => health > 0);
    if (alive.length > 0 || skill.area === 'party' || effect.do === 'retreat')
      applyEffect({ round, hero, targets: alive }, effect);
  };
  const attackers = state.heroes.filter((one) => one !== hero || skill.followedBy === 'all');
  skill.effects.filter((effect) => effect.do !== 'push').forEach(apply);
  for (const one of state.heroes) grant(round, one, 'ward', perkOf(hero, 'afterglow'), 1);
  if (skill.followedBy !== 'nobody') attack(round, attackers);
  // A push comes last, or it would take the monster out of the others' reach.
  skill.effects.filter((effect) => effect.do === 'push').forEach(apply);
}

function targetsOf(round: Round, skill: Skill): Monster[] {
  const isNear = ({ pose }: Monster): boolean => cellsBetween(pose, round.pose) <= skill.reach + 1;
  if (skill.area === 'party' || !round.monsters.some(isNear)) return [];
  return foesIn(round, cellsOf(round, skill));
}

/** The farthest first. */
function foesIn(round: Round, cells: readonly Place[]): Monster[] {
  return cells.flatMap((cell) => round.foeAt(cell) ?? []).reverse();
}

function isThreatened(round: Round): boolean {
  const isNear = (monster: Monster): boolean =>
    monster.stance !== 'hidden' && round.heardSteps(monster.pose) <= 5;
  return round.hasSpores || round.monsters.some((one) => one.intent || isNear(one));
}
