import { afterEach, describe, expect, test } from 'vitest';
import { AFFLICTIONS, AILMENTS } from '../../../../src/rules/party/content/afflictions.ts';
import { CLASS_NAMES } from '../../../../src/rules/party/content/classes.ts';
import { GEAR, GEAR_NAMES } from '../../../../src/rules/party/content/gear.ts';
import { MONSTER_NAMES, MONSTERS } from '../../../../src/rules/party/content/monsters.ts';
import { SKILL_NAMES, SKILLS } from '../../../../src/rules/party/content/skills.ts';
import { STORY } from '../../../../src/rules/party/dungeon/wall-messages.ts';
import { LANGUAGES, phrase, useLanguage } from '../../../../src/ui/kit/translation.ts';
import { featureName, featureRule } from '../../../../src/ui/party/lore/features.ts';
import * as lore from '../../../../src/ui/party/lore/index.ts';
import { partyTables } from '../../../support/party-tables.ts';

const KINDS = {
  class: [CLASS_NAMES, lore.className, lore.classRules],
  skill: [SKILL_NAMES, lore.skillName, lore.skillRules],
  monster: [MONSTER_NAMES, lore.foeName, lore.foeRules],
  gear: [GEAR_NAMES, lore.gearName, lore.gearRules],
  affliction: [[...AFFLICTIONS, ...AILMENTS], lore.afflictionName, lore.afflictionRules],
};
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

afterEach(() => useLanguage('en'));

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(Object.keys(KINDS))('each %s has a name and a rule of its own', async (kind) => {
    await useLanguage(language);
    const [names, nameOf, rulesOf] = KINDS[kind];
    const rules = names.map((name) => lore.prose(rulesOf(name)));
    expect(new Set(names.map(nameOf)).size).toBe(names.length);
    expect(new Set(rules).size).toBe(names.length);
    const stray = language === 'en' ? /^$|undefined|NaN|object/ : /^$|[a-z]/i;
    expect([...names.map(nameOf), ...rules].filter((text) => stray.test(text))).toEqual([]);
  });

  test('a rule gives every number in its entry', async () => {
    await useLanguage(language);
    const entries = [
      ...SKILL_NAMES.map((name) => [SKILLS[name], [lore.skillCost(name), ...lore.skillRules(name)]]),
      ...GEAR_NAMES.map((name) => [GEAR[name], lore.gearRules(name)]),
      ...MONSTER_NAMES.map((name) => [{ ...MONSTERS[name], pace: 0 }, lore.foeRules(name)]),
    ];
    for (const [entry, rules] of entries) {
      // None and one are often said in words, and a summons' reach is only how near the party must be.
      const data = JSON.stringify(entry, (_, value) =>
        value.shape === 'summon' ? { ...value, reach: 0 } : value,
      );
      const unsaid = numbersIn(data).filter(
        (number) => number > 1 && !numbersIn(rules.join()).includes(number),
      );
      expect(unsaid, rules.join(' ')).toEqual([]);
    }
  });
});

test('a monster is described with the numbers that it has where it is met', () => {
  const rules = lore.foeRules('skeleton', { health: 77, damage: () => 55 });
  expect(numbersIn(rules.join())).toEqual([77, 55]);
});

test('a skill is described with the numbers that its hero’s gear makes of it', () => {
  const rules = lore.skillRules('bash', { health: 1, gear: ['lens', 'chains'] });
  expect(numbersIn(rules.join())).toEqual([7, 3]);
});

test('a boss in its second phase is described by those attacks alone', () => {
  const [before, after] = [false, true].map((inSecondPhase) => lore.foeRules('wyrm', { inSecondPhase }));
  expect(after).toContain(before.at(-1));
  expect(after.join()).not.toContain('At half health');
});

test('a feature is described only if the party game knows it', () => {
  expect(featureName({ kind: 'foe', foe: 'imp', heading: 'N' })).toBe('Imp');
  expect(featureRule({ kind: 'foe', foe: 'constructor', heading: 'N' })).toBeUndefined();
  expect(featureRule({ kind: 'pit' })).toBeUndefined();
});

test('the walls speak the language of the page', async () => {
  await useLanguage('ja');
  expect(STORY.map(phrase).join()).not.toMatch(/[a-z]/);
});

test('the guide’s tables are those of the game', async () => {
  await expect(partyTables()).toMatchFileSnapshot('../../../../docs/party-tables.md');
});
