// The monsters that the picture cannot show, each at the edge on whose side it is.
import { BEARINGS, type Bearing } from '../../../game/events.ts';
import type { Affliction } from '../../../rules/party/content/afflictions.ts';
import { MONSTERS } from '../../../rules/party/content/monsters.ts';
import type { PartyMonsterView, PartyView } from '../../../rules/party/view.ts';
import { MARKS } from '../../../sight/party/marks.ts';
import { type Child, el, fill } from '../../kit/dom.ts';
import { iconGlyph } from '../../kit/glyphs.ts';
import type { ModeHost } from '../../run/mode-parts.ts';
import { likeness } from '../heroes/likeness.ts';
import { ICONS, lifeBar } from '../heroes/pictures.ts';
import { foeIcon } from '../lore/icons.ts';
import { foeName } from '../lore/index.ts';
import { partyText } from '../texts/index.ts';
import { viewOf } from '../view.ts';

import './threats.css';

/** A hunting monster this near gets a whole badge. */
const CLOSE = 2;
const MOST_BADGES = 2;
const MOST_SOUNDS = 3;

export function showThreats({ session, layer, keepUp }: ModeHost): void {
  const edges = layer.appendChild(el('div', { id: 'threats', 'aria-hidden': 'true' }));
  keepUp(() => {
    const view = viewOf(session.game);
    fill(edges, ...BEARINGS.map((bearing) => edge(view, bearing)));
  });
}

function edge(view: PartyView, bearing: Bearing): Child {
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
    ...pressing.map((monster) => badge(monster, harmFrom(view, monster))),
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
  return heroes
    .flatMap(({ blows }) => blows)
    .reduce((sum, blow) => sum + (blow.monster === id ? blow.damage : 0), 0);
}

function badge(monster: PartyMonsterView, harm: number): HTMLElement {
  const { kind, bearing, distance, health, maxHealth, intent, afflictions } = monster;
  const marks = Object.keys(afflictions).map((name) => iconGlyph(MARKS[name as Affliction]));
  const side = el('span', { class: 'side' }, partyText.edges[bearing]);
  return el(
    'div',
    { class: intent ? 'threat striking' : 'threat' },
    likeness(kind),
    el('span', { class: 'where' }, arrow(bearing), side, String(distance), ...marks),
    el('strong', {}, foeName(kind)),
    !MONSTERS[kind].deathless && lifeBar(health, maxHealth),
    intent && el('span', { class: 'incoming' }, harm > 0 ? String(harm) : '!'),
  );
}

function sound({ kind, distance, stance }: PartyMonsterView, harm: number): HTMLElement {
  const strike = harm > 0 && el('span', { class: 'incoming' }, String(harm));
  return el('span', { class: `sound ${stance}` }, iconGlyph(foeIcon(kind)), strike || String(distance));
}

function arrow(bearing: Bearing): HTMLElement {
  return el('span', { class: `toward ${bearing}` }, iconGlyph(ICONS.arrow));
}
