// What is drawn on a hero's card.
import type { Icon } from '../../../render/map/icons.ts';
import { ITEM_ICONS } from '../../../render/map/icons.ts';
import type { Ailment } from '../../../rules/party/content/afflictions.ts';
import type { SkillName } from '../../../rules/party/content/skills.ts';
import type { Boon } from '../../../rules/party/round/state.ts';
import type { PartyHeroView } from '../../../rules/party/view.ts';
import { MARKS } from '../../../sight/party/marks.ts';
import { type Child, el } from '../../kit/dom.ts';
import { iconGlyph } from '../../kit/glyphs.ts';
import { attackOf } from '../heroes/attack.ts';
import { heroName } from '../heroes/names.ts';
import { ICONS, lifeBar } from '../heroes/pictures.ts';
import { portrait } from '../heroes/portrait.ts';
import { className, skillName } from '../lore/names.ts';
import { partyText } from '../texts/index.ts';
import { isDoomed, sizeOf } from '../words/heroes.ts';

/** `key` is the name of the key that fires the skill, and `after` the blows that would follow an aimed one. */
export function cardFace(
  hero: PartyHeroView,
  skill: SkillName,
  key: string | undefined,
  after = hero.blows,
): Child[] {
  const isStanding = hero.health > 0;
  return [
    portrait(hero.class),
    el('span', { class: 'who' }, el('strong', {}, heroName(hero)), el('small', {}, className(hero.class))),
    lifeBar(hero.health, hero.maxHealth, hero.incoming),
    isStanding
      ? skillLine(hero, skill, key)
      : el('span', { class: 'skill' }, iconGlyph(ICONS.skull), partyText.fallen),
    isStanding && (hero.blows.length + after.length > 0 ? blowBadge(hero, sizeOf(after)) : strength(hero)),
    ...sidesOf(hero).map((side) => el('span', { class: `edge ${side}` })),
  ];
}

function skillLine(hero: PartyHeroView, skill: SkillName, key: string | undefined): HTMLElement {
  const { oil, resting, obstacle } = hero.aims[hero.skills.indexOf(skill)];
  return el(
    'span',
    { class: obstacle ? `skill ${obstacle}` : 'skill usable' },
    key && el('kbd', {}, key),
    el('span', { class: 'name' }, skillName(skill)),
    resting ? figure(ICONS.rest, resting, 'rest') : figure(ITEM_ICONS.oil, oil, 'cost'),
    el('span', { class: 'states' }, ...states(hero)),
  );
}

function states({ ailments, boons }: PartyHeroView): HTMLElement[] {
  return [
    ...Object.entries(ailments).map(([name, turns]) => figure(MARKS[name as Ailment], turns, 'ailment')),
    ...Object.entries(boons).map(([name, { amount }]) => figure(ICONS[name as Boon], amount, 'boon')),
  ];
}

function strength(hero: PartyHeroView): HTMLElement {
  return figure(ICONS.attack, hero.reach > 0 ? attackOf(hero) : '–', 'strength');
}

/** The arrows point to where the blows come from. */
function blowBadge(hero: PartyHeroView, after: number): HTMLElement {
  const size = sizeOf(hero.blows);
  const arrows = sidesOf(hero).map((side) => el('span', { class: `toward ${side}` }, iconGlyph(ICONS.arrow)));
  return el(
    'span',
    { class: hero.incoming > 0 ? 'incoming' : 'incoming harmless' },
    ...arrows,
    String(size),
    isDoomed(hero) && iconGlyph(ICONS.skull),
    after !== size && el('span', { class: 'after' }, `→${after}`),
  );
}

function sidesOf({ blows }: PartyHeroView): string[] {
  return [...new Set(blows.flatMap(({ side }) => side ?? []))];
}

function figure(icon: Icon, value: number | string, tone: string): HTMLElement {
  return el('span', { class: `figure ${tone}` }, iconGlyph(icon), String(value));
}
