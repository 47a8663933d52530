// One monster's label: its name and health, what it is about to do, and what ails it.

import { quartersBetween } from '../../../maze/heading.ts';
import { cellsBetween, type Pose } from '../../../maze/pose.ts';
import { ITEM_ICONS } from '../../../render/map/icons.ts';
import type { Attack } from '../../../rules/party/content/habits.ts';
import { MONSTERS, type MonsterName } from '../../../rules/party/content/monsters.ts';
import type { PartyEvent } from '../../../rules/party/round/events.ts';
import type { PartyMonsterView } from '../../../rules/party/view.ts';
import { MARKS } from '../../../sight/party/marks.ts';
import { type Child, el, glyph } from '../../kit/dom.ts';
import { iconGlyph } from '../../kit/glyphs.ts';
import { foeName } from '../lore/index.ts';
import { partyText } from '../texts/index.ts';
import { shovesIn } from './aim.ts';
import { BLADE, CROSS, EYE, SHIELD, SKULL } from './icons.ts';

const HEROES_HIT: Partial<Record<string, string>> = { rank: '×2', all: '×4' };
const AWAY = 'M-7 0 0-7 7 0M-7 8 0 1 7 8';
const HITHER = 'M-7 0 0 7 7 0M-7-8 0-1 7-8';
const ARROWS = '↑→↓←';
const MARKED_CELL = 'M-8-8H8V8H-8ZM-8-8 8 8M8-8-8 8';

export interface Setting {
  /** The last turn. */
  readonly past: readonly PartyEvent[];
  /** What the aimed skill, or else a plain attack, would do. */
  readonly coming: readonly PartyEvent[];
  readonly party: Pose;
  readonly isAimedAt: boolean;
  /** Another stands before it, so it gets a lesser label, with its distance. */
  readonly isScreened: boolean;
}

export function labelOf(monster: PartyMonsterView, setting: Setting): HTMLElement {
  const { past, coming, party, isAimedAt, isScreened } = setting;
  const { id, kind, stance, heading, distance, health, maxHealth, intent, threat, afflictions } = monster;
  const { deathless, secondPhase } = MONSTERS[kind];
  const [lost, atStake] = [damageTo(id, past), damageTo(id, coming)];
  const bar = el('span', { class: 'bar' });
  for (const [name, amount] of Object.entries({ spared: health - atStake, left: health, had: health + lost }))
    bar.style.setProperty(`--${name}`, `${(100 * amount) / maxHealth}%`);
  const ills = Object.entries(afflictions).map(([name, turns]) =>
    el('span', {}, iconGlyph(MARKS[name]), String(turns)),
  );
  const outcome =
    atStake >= health
      ? [glyph(SKULL)]
      : [...(atStake > 0 ? [String(health - atStake)] : []), ...fateOf(monster, setting)];
  const classes = { 'wound-up': intent, boss: secondPhase, screened: isScreened, 'aimed-at': isAimedAt };
  return el(
    'div',
    {
      class: ['foe-label', ...Object.entries(classes).flatMap(([name, isSo]) => (isSo ? name : []))].join(
        ' ',
      ),
    },
    el(
      'p',
      {},
      isScreened && el('span', { class: 'distance' }, `↑${distance}`),
      el('span', { class: 'name' }, nameOf(kind)),
      stance === 'patrol' &&
        el('span', { class: 'gaze' }, glyph(EYE), ARROWS[quartersBetween(party.heading, heading)]),
      lost > 0 && el('span', { class: 'lost' }, `−${lost}`),
      intent && el('span', { class: 'intent' }, ...intentOf(intent, threat.length > 0)),
    ),
    el(
      'p',
      {},
      bar,
      el('b', {}, deathless ? '∞' : String(health)),
      stance === 'asleep' && iconGlyph(MARKS.asleep),
      ...ills,
      // An arrow leads to what would come, so that it cannot be taken for harm already done.
      outcome.length > 0 && el('span', { class: 'coming' }, '→', ...outcome),
    ),
    el('p', { class: 'whereabouts' }, partyText.concealed),
  );
}

/** It stays a moment where the monster fell. */
export function epitaphOf(
  { id, monster }: Extract<PartyEvent, { monster: string }>,
  past: readonly PartyEvent[],
): HTMLElement {
  const line = el(
    'p',
    {},
    glyph(SKULL),
    el('s', {}, nameOf(monster)),
    el('span', { class: 'lost' }, `−${damageTo(id, past)}`),
  );
  return el('div', { class: 'foe-label slain' }, line);
}

function nameOf(kind: MonsterName): string {
  return partyText.villains[kind] ?? foeName(kind);
}

/** What would befall it besides harm. A shove is told here too, since the monster hides the floor behind it. */
function fateOf({ id, at }: PartyMonsterView, { coming, party }: Setting): Child[] {
  const own = coming.filter((event) => 'id' in event && event.id === id);
  const ills = new Set(own.flatMap((event) => (event.type === 'afflicted' ? event.with : [])));
  return [
    ...shovesIn(own).flatMap(({ to }) => [
      glyph(cellsBetween(to, party) > cellsBetween(at, party) ? AWAY : HITHER),
      String(cellsBetween(at, to)),
    ]),
    ...[...ills].map((name) => iconGlyph(MARKS[name])),
    ...(own.some(({ type }) => type === 'resisted') ? [glyph(SHIELD)] : []),
  ];
}

function intentOf({ shape, damage, hits, drains, ails }: Attack, marksCells: boolean): Child[] {
  if (shape === 'summon') return [glyph(SKULL), '+1'];
  if (shape === 'mend') return [glyph(CROSS), String(damage)];
  if (drains) return [glyph(ITEM_ICONS.oil.path), `−${drains}`];
  return [
    glyph(marksCells ? MARKED_CELL : BLADE),
    `${damage}${HEROES_HIT[hits ?? ''] ?? ''}`,
    ails && iconGlyph(MARKS[ails.with]),
  ];
}

export function damageTo(id: number, events: readonly PartyEvent[]): number {
  return events.reduce(
    (sum, event) => sum + (event.type === 'struck' && event.id === id ? event.damage : 0),
    0,
  );
}
