// One option of an offer: what it does, who gets it, and what it would replace.
import { ITEM_ICONS } from '../../../render/map/icons.ts';
import { POTION, TRAINING } from '../../../rules/party/content/balance.ts';
import { isOfUseTo } from '../../../rules/party/heroes/equipment.ts';
import { costOf } from '../../../rules/party/heroes/skills.ts';
import type { OptionView, PartyView } from '../../../rules/party/view.ts';
import { iconGlyph } from '../../kit/glyphs.ts';
import { attackOf } from '../heroes/attack.ts';
import { heroName } from '../heroes/names.ts';
import { ICONS } from '../heroes/pictures.ts';
import { portrait } from '../heroes/portrait.ts';
import { gearIcon } from '../lore/icons.ts';
import { gearName, gearRules, prose, skillCost, skillName, skillNotes, skillRules } from '../lore/index.ts';
import { partyText } from '../texts/index.ts';
import { screenText } from './texts/index.ts';

export interface Ware {
  readonly kind: string;
  readonly picture: SVGSVGElement;
  readonly name: string;
  readonly rule: string;
  /** What the terms in the rule mean, or what it replaces. */
  readonly notes?: string;
  /** What it would change for this party. */
  readonly effect: string;
}

export function wareOf(option: Exclude<OptionView, { type: 'leave' }>, view: PartyView): Ware {
  const say = screenText.offer;
  const { kinds } = say;
  const hero = view.heroes[option.hero ?? 0];
  const who = heroName(hero);
  switch (option.type) {
    case 'gear':
      return {
        ...{ kind: kinds.gear, picture: iconGlyph(gearIcon(option.gear)), name: gearName(option.gear) },
        rule: prose([...gearRules(option.gear), ...(isOfUseTo(hero, option.gear) ? [] : [say.ofNoUse(who)])]),
        notes: option.replaces
          ? say.loses(gearName(option.replaces), prose(gearRules(option.replaces)))
          : undefined,
        effect: option.replaces ? say.replaces(who, gearName(option.replaces)) : say.goesTo(who),
      };
    case 'skill':
      return {
        ...{ kind: kinds.skill, picture: portrait(hero.class), name: skillName(option.skill) },
        rule: prose(skillRules(option.skill, hero)),
        notes: prose(skillNotes(option.skill)),
        effect: say.learns(who, skillCost(option.skill)),
      };
    case 'master': {
      const [now, then] = [hero.mastered, [option.skill]].map((mastered) =>
        costOf({ ...hero, mastered }, option.skill),
      );
      return {
        ...{ kind: kinds.master, picture: portrait(hero.class), name: say.master(skillName(option.skill)) },
        rule: say.masterRule(who),
        notes: prose(skillRules(option.skill, hero)),
        effect: partyText.list([
          say.change(partyText.oil, now.oil, then.oil),
          say.change(say.rest, now.rest, then.rest),
        ]),
      };
    }
    case 'train':
      return {
        ...{ kind: kinds.train, picture: portrait(hero.class), name: say.train(who) },
        rule: say.trainRule(TRAINING.attack, TRAINING.health),
        effect: partyText.list([
          say.change(partyText.attack, attackOf(hero), attackOf(hero) + TRAINING.attack),
          say.change(partyText.health, hero.maxHealth, hero.maxHealth + TRAINING.health),
        ]),
      };
    case 'raise':
      return {
        ...{ kind: kinds.care, picture: iconGlyph(ICONS.raise), name: say.raise(who), rule: say.raiseRule },
        effect: say.change(partyText.health, 0, Math.ceil(hero.maxHealth / 2)),
      };
    default:
      return supplyOf(option, view);
  }
}

function supplyOf({ type, amount }: Extract<OptionView, { amount: number }>, view: PartyView): Ware {
  const say = screenText.offer;
  const { oil, gold, potions } = partyText;
  const { supply: kind, care } = say.kinds;
  const picture = iconGlyph(ITEM_ICONS[type === 'heal' ? 'heart' : type]);
  switch (type) {
    case 'heal': {
      const changes = view.heroes
        .filter(({ health, maxHealth }) => health > 0 && health < maxHealth)
        .map((hero) =>
          say.change(heroName(hero), hero.health, Math.min(hero.maxHealth, hero.health + amount)),
        );
      return {
        kind: care,
        picture,
        name: say.heal,
        rule: say.healRule(amount),
        effect: partyText.list(changes),
      };
    }
    case 'oil': {
      const effect = say.change(oil, view.oil, Math.min(view.maxOil, view.oil + amount));
      return { kind, picture, name: oil, rule: say.oilRule(amount), effect };
    }
    case 'gold':
      return {
        kind,
        picture,
        name: gold,
        rule: say.goldRule(amount),
        effect: say.change(gold, view.gold, view.gold + amount),
      };
    case 'potion': {
      const effect = say.change(potions, view.carried.potion, view.carried.potion + amount);
      return { kind, picture, name: say.potion, rule: say.potionRule(POTION.health), effect };
    }
  }
}
