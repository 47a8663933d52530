// A screen that asks where a piece of gear goes: into a free hand, or in place of a piece that is worn.
import { GEAR_SLOTS, type GearName } from '../../../rules/party/content/gear.ts';
import { exchangesOf } from '../../../rules/party/heroes/equipment.ts';
import type { PartyHeroView } from '../../../rules/party/view.ts';
import { button, type Child, el } from '../../kit/dom.ts';
import { iconGlyph } from '../../kit/glyphs.ts';
import { commonText } from '../../kit/texts/index.ts';
import type { ModeHost } from '../../run/mode-parts.ts';
import { heroName } from '../heroes/names.ts';
import { portrait } from '../heroes/portrait.ts';
import { gearIcon } from '../lore/icons.ts';
import { gearName, gearRules, prose } from '../lore/index.ts';
import { viewOf } from '../view.ts';
import { screenText } from './texts/index.ts';

import './journal.css';

interface Question {
  readonly title: string;
  readonly about: readonly Child[];
  /** Its wearer is not asked. */
  readonly gear?: GearName;
  /** Called once the screen has closed. */
  answer(hero: number, replaces: GearName | undefined): void;
}

export function askForHand({ screens, session }: ModeHost, { title, about, gear, answer }: Question): void {
  const say = screenText.journal;
  const hands = (hero: PartyHeroView, place: number): Child[] =>
    exchangesOf(hero).map((worn) => {
      const onclick = (): void => {
        screens.close();
        answer(place, worn);
      };
      const face = worn
        ? gearFace(worn, say.givesUp(gearName(worn)))
        : [say.freeSlots(GEAR_SLOTS - hero.gear.length)];
      return el('button', { type: 'button', class: 'entry', onclick }, ...face);
    });
  const panel = (hero: PartyHeroView, place: number): HTMLElement =>
    el(
      'div',
      { class: `panel ${hero.class}`, role: 'group', 'aria-label': heroName(hero) },
      el('div', { class: 'head' }, portrait(hero.class), el('h3', {}, heroName(hero))),
      ...(gear && hero.gear.includes(gear) ? [el('p', { class: 'aside' }, say.wears)] : hands(hero, place)),
    );
  screens.open(() => ({
    name: 'party-screen takers',
    title,
    content: [
      ...about,
      el('div', { class: 'panels' }, ...viewOf(session.game).heroes.map(panel)),
      el(
        'div',
        { class: 'buttons pinned' },
        button(commonText.cancel, () => screens.close()),
      ),
    ],
  }));
}

export function gearFace(gear: GearName, heading = gearName(gear)): Child[] {
  return [iconGlyph(gearIcon(gear)), el('strong', { class: 'gear' }, heading), ` ${prose(gearRules(gear))}`];
}
