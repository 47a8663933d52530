// The rules of classes, skills, gear and afflictions, each put into words from its entry.

import type { Difficulty } from '../../../maze/dungeon.ts';
import { type Affliction, type Ailment, DISABLING } from '../../../rules/party/content/afflictions.ts';
import { CLASSES, type ClassName } from '../../../rules/party/content/classes.ts';
import { GEAR, type GearName, type Perks } from '../../../rules/party/content/gear.ts';
import { type Effect, SKILLS, type SkillName } from '../../../rules/party/content/skills.ts';
import { perkOf, type Wearer } from '../../../rules/party/round/perks.ts';
import { startingHealth } from '../../../rules/party/set-out.ts';
import { prose, sentencesOn } from './sentences.ts';
import { loreText } from './texts/index.ts';
import type { Talents } from './texts/wording.ts';

export function classRules(name: ClassName, difficulty: Difficulty = 'normal'): string[] {
  const { heroes } = loreText;
  const { attack, reach, needsFront } = CLASSES[name];
  return [
    heroes.vitals(startingHealth(name, difficulty), attack),
    heroes.reach(reach, needsFront),
    ...sentencesOn<Talents>(CLASSES[name], heroes.talents),
  ];
}

/** Give the cost where a hero's gear has changed it. */
export function skillCost(
  name: SkillName,
  { oil, rest }: { oil: number; rest: number } = SKILLS[name],
): string {
  return loreText.heroes.cost(oil, rest);
}

/** Give the hero for the numbers that their gear makes of it. */
export function skillRules(name: SkillName, hero?: Wearer): string[] {
  const { heroes } = loreText;
  const { area, reach, effects, followedBy } = SKILLS[name];
  const usual = effects.some((effect) => effect.do === 'push') ? 'pushes' : 'others';
  const targets = area === 'party' ? '' : heroes.areas[area](reach);
  const again = heroes.again(area !== 'first' && area !== 'last');
  const sentences: string[] = [];
  for (const effect of effects) {
    const word = heroes.effects[effect.do] as (effect: Effect, whom: string) => string;
    sentences.push(
      word(
        hero ? boosted(effect, hero) : effect,
        sentences.some((said) => said.includes(targets)) ? again : targets,
      ),
    );
  }
  return [...sentences, heroes.followedBy[followedBy ?? usual]];
}

function boosted(effect: Effect, hero: Wearer): Effect {
  if (effect.do === 'afflict') return { ...effect, turns: effect.turns + perkOf(hero, 'linger') };
  const isBlow = effect.do === 'damage' || effect.do === 'counter';
  return isBlow ? { ...effect, amount: effect.amount + perkOf(hero, 'focus') } : effect;
}

/** What the terms in a skill's rule mean. */
export function skillNotes(name: SkillName): string[] {
  const { heroes, names } = loreText;
  return SKILLS[name].effects.flatMap((effect) => {
    if (effect.do === 'push') return heroes.collision;
    return effect.do === 'afflict'
      ? heroes.defined(names.afflictions[effect.with], prose(afflictionRules(effect.with)))
      : [];
  });
}

export function afflictionRules(name: Affliction | Ailment): string[] {
  const { afflictions, disabling } = loreText.heroes;
  return DISABLING.some((one) => one === name) ? [afflictions[name], disabling] : [afflictions[name]];
}

export function gearRules(name: GearName): string[] {
  const { gear } = loreText;
  const { bonus } = GEAR[name];
  const perks = sentencesOn<Perks>(GEAR[name], gear.perks);
  return bonus ? [gear.bonus(bonus.damage, gear.occasions[bonus.when]), ...perks] : perks;
}
