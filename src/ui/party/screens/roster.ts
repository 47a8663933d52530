// Each hero's skills and gear, with their rules. Skills are readied here, and gear is handed over.

import type { Ailment } from '../../../rules/party/content/afflictions.ts';
import { GEAR_SLOTS, type GearName } from '../../../rules/party/content/gear.ts';
import type { PartyHeroView, PartyView } from '../../../rules/party/view.ts';
import { type Child, el } from '../../kit/dom.ts';
import type { ModeHost } from '../../run/mode-parts.ts';
import { attackOf } from '../heroes/attack.ts';
import { heroName } from '../heroes/names.ts';
import { lifeBar } from '../heroes/pictures.ts';
import { portrait } from '../heroes/portrait.ts';
import {
  afflictionName,
  afflictionRules,
  className,
  classRules,
  gearName,
  gearRules,
  prose,
  skillCost,
  skillName,
  skillNotes,
  skillRules,
} from '../lore/index.ts';
import { partyText } from '../texts/index.ts';
import { viewOf } from '../view.ts';
import { askForHand, gearFace } from './hands.ts';
import { refreshAt } from './refresh.ts';
import { purse } from './summary.ts';
import { screenText } from './texts/index.ts';

export function rosterPage(host: ModeHost): Child[] {
  const view = viewOf(host.session.game);
  const say = screenText.journal;
  const terms = new Set(view.heroes.flatMap(({ skills }) => skills.flatMap(skillNotes)));
  return [
    el(
      'div',
      { class: 'lead' },
      el('p', { class: 'aside' }, view.inFight ? say.notInFight : say.moveGear),
      purse(view),
    ),
    el('div', { class: 'panels' }, ...view.heroes.map((hero, place) => heroPanel(host, view, hero, place))),
    view.pack.length > 0 &&
      el(
        'div',
        { class: 'panel pack' },
        el('h3', {}, say.pack),
        ...view.pack.map((gear) => gearEntry(host, view, gear)),
      ),
    el('div', { class: 'aside' }, ...[...terms].map((term) => el('p', {}, term))),
  ];
}

function heroPanel(host: ModeHost, view: PartyView, hero: PartyHeroView, place: number): HTMLElement {
  const say = screenText.journal;
  const { card } = partyText;
  const ailments = Object.entries(hero.ailments).map(([name, turns]) =>
    el(
      'p',
      { class: 'ailing' },
      prose([card.lasts(afflictionName(name as Ailment), turns), ...afflictionRules(name as Ailment)]),
    ),
  );
  const skills = hero.aims.map(({ skill, oil, rest }) => {
    const ready = (): void => {
      if (skill !== hero.readied) host.act({ type: 'ready', hero: place, skill });
      refreshAt(host.screens, `skill-${place}-${skill}`);
    };
    return el(
      'button',
      {
        type: 'button',
        class: 'entry',
        id: `skill-${place}-${skill}`,
        'aria-pressed': String(skill === hero.readied),
        onclick: ready,
      },
      el('strong', {}, partyText.skillWithCost(skillName(skill), skillCost(skill, { oil, rest }))),
      ` ${prose([...(hero.mastered.includes(skill) ? [say.mastered] : []), ...skillRules(skill, hero)])} `,
    );
  });
  return el(
    'div',
    { class: `panel ${hero.class}` },
    el(
      'div',
      { class: 'head' },
      portrait(hero.class),
      el(
        'h3',
        {},
        heroName(hero),
        ' ',
        el('small', {}, `${className(hero.class)} · ${partyText.attack} ${attackOf(hero)}`),
      ),
      lifeBar(hero.health, hero.maxHealth),
    ),
    // The first sentence has the numbers that the class starts with.
    el('p', { class: 'aside' }, prose(classRules(hero.class).slice(1))),
    ...ailments,
    ...skills,
    ...hero.gear.map((gear) => gearEntry(host, view, gear)),
    hero.gear.length < GEAR_SLOTS &&
      el('p', { class: 'aside' }, say.freeSlots(GEAR_SLOTS - hero.gear.length)),
  );
}

function gearEntry(host: ModeHost, { inFight, offer }: PartyView, gear: GearName): HTMLElement {
  const isFixed = inFight || offer !== null;
  return el(
    'button',
    {
      type: 'button',
      class: 'entry',
      id: `gear-${gear}`,
      'aria-disabled': isFixed && 'true',
      onclick: () => isFixed || askWhoTakes(host, gear),
    },
    ...gearFace(gear),
  );
}

function askWhoTakes(host: ModeHost, gear: GearName): void {
  askForHand(host, {
    title: screenText.journal.whoTakes(gearName(gear)),
    about: [el('p', {}, prose(gearRules(gear)))],
    gear,
    answer(hero, replaces) {
      host.act({ type: 'equip', hero, gear, ...(replaces && { replaces }) });
      refreshAt(host.screens, `gear-${gear}`);
    },
  });
}
