// The monsters that the picture cannot show, each at the edge on whose side it is.
import { BEARINGS, type Bearing } from '../../../game/events.ts';
import { ITEM_ICONS } from '../../../render/map/icons.ts';
import type { Affliction } from '../../../rules/party/content/afflictions.ts';
import type { Attack } from '../../../rules/party/content/habits.ts';
import { MONSTERS } from '../../../rules/party/content/monsters.ts';
import type { PartyEvent } from '../../../rules/party/round/events.ts';
import type { PartyMonsterView, PartyView } from '../../../rules/party/view.ts';
import { MARKS } from '../../../sight/party/marks.ts';
import { type Child, el, fill } from '../../kit/dom.ts';
import { iconGlyph } from '../../kit/glyphs.ts';
import type { ModeHost } from '../../run/mode-parts.ts';
import { likeness } from '../heroes/likeness.ts';
import { ICONS, lifeBar } from '../heroes/pictures.ts';
import { foeIcon } from '../lore/icons.ts';
import { foeName } from '../lore/index.ts';
import { forecastOf } from '../stage/aim.ts';
import { damageTo } from '../stage/label.ts';
import { partyText } from '../texts/index.ts';
import { viewOf } from '../view.ts';
import { sizeOf } from '../words/heroes.ts';
import { aimChanged } from './aim.ts';

import './threats.css';

/** A hunting monster this near gets a whole badge. */
const CLOSE = 2;
const MOST_BADGES = 2;
const MOST_SOUNDS = 3;

export function showThreats({ session, layer, keepUp, gone }: ModeHost): void {
  const edges = layer.appendChild(el('div', { id: 'threats', 'aria-hidden': 'true' }));
  const update = (): void => {
    const view = viewOf(session.game);
    const { events } = forecastOf(session.game);
    fill(edges, ...BEARINGS.map((bearing) => edge(view, bearing, events)));
  };
  keepUp(update);
  aimChanged.listen(update, gone);
}

/** `coming` is what the aimed skill would do. */
function edge(view: PartyView, bearing: Bearing, coming: readonly PartyEvent[]): Child {
  const unseen = view.monsters
    .filter((monster) => !monster.seen && monster.bearing === bearing && matters(view, monster))
    // One that is next to the party can be turned to and hit, so its health must show.
    .sort(
      (a, b) => Number(b.distance === 1) - Number(a.distance === 1) || harmFrom(view, b) - harmFrom(view, a),
    );
  if (unseen.length === 0) return undefined;
  const pressing = unseen
    .filter(({ intent, stance, distance }) => intent || (stance === 'hunting' && distance <= CLOSE))
    .slice(0, MOST_BADGES);
  const others = unseen.filter((monster) => !pressing.includes(monster)).slice(0, MOST_SOUNDS);
  return el(
    'div',
    { class: `threats ${bearing}`, 'data-over-picture': true },
    ...pressing.map((monster) => badge(monster, harmFrom(view, monster), damageTo(monster.id, coming))),
    others.length > 0 &&
      el('div', { class: 'sounds' }, arrow(bearing), ...others.map((one) => sound(one, harmFrom(view, one)))),
  );
}

/** In a fight, the sounds of other lairs would only be in the way. So would a mere sound over a near monster's face. */
function matters(
  { inFight, monsters }: PartyView,
  { stance, distance, bearing, intent }: PartyMonsterView,
): boolean {
  if (bearing === 'ahead' && !intent && monsters.some((one) => one.seen && one.distance <= CLOSE))
    return false;
  return !inFight || stance === 'hunting' || distance <= CLOSE;
}

function harmFrom({ heroes }: PartyView, { id }: PartyMonsterView): number {
  return sizeOf(heroes.flatMap(({ blows }) => blows).filter(({ monster }) => monster === id));
}

function badge(monster: PartyMonsterView, harm: number, atStake: number): HTMLElement {
  const { kind, bearing, distance, health, maxHealth, intent, afflictions } = monster;
  const marks = Object.keys(afflictions).map((name) => iconGlyph(MARKS[name as Affliction]));
  const side = el('span', { class: 'side' }, partyText.edges[bearing]);
  return el(
    'div',
    { class: intent ? 'threat striking' : 'threat' },
    likeness(kind),
    el('span', { class: 'where' }, arrow(bearing), side, String(distance), ...marks),
    el(
      'strong',
      {},
      foeName(kind),
      atStake > 0 && el('span', { class: 'coming' }, ` →${Math.max(0, health - atStake)}`),
    ),
    !MONSTERS[kind].deathless && lifeBar(health, maxHealth),
    intent && el('span', { class: 'incoming' }, ...threatIn(intent, harm)),
  );
}

/** One that calls or mends its friends gets a mere warning. */
function threatIn({ drains, damage, shape }: Attack, harm: number): Child[] {
  if (drains) return [iconGlyph(ITEM_ICONS.oil), `−${drains}`];
  return [damage > 0 && shape !== 'mend' ? String(harm) : '!'];
}

function sound({ kind, distance, stance }: PartyMonsterView, harm: number): HTMLElement {
  const strike = harm > 0 && el('span', { class: 'incoming' }, String(harm));
  return el('span', { class: `sound ${stance}` }, iconGlyph(foeIcon(kind)), strike || String(distance));
}

function arrow(bearing: Bearing): HTMLElement {
  return el('span', { class: `toward ${bearing}` }, iconGlyph(ICONS.arrow));
}
