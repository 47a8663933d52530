// The exact rules of the monsters about, and of all that the player has ever met.
import type { Game } from '../../../game/game.ts';
import type { Affliction } from '../../../rules/party/content/afflictions.ts';
import { MONSTER_NAMES, MONSTERS, type MonsterName } from '../../../rules/party/content/monsters.ts';
import { scaled } from '../../../rules/party/monsters/spawn.ts';
import type { PartyMonsterView } from '../../../rules/party/view.ts';
import { type Child, el } from '../../kit/dom.ts';
import { likeness } from '../heroes/likeness.ts';
import { lifeBar } from '../heroes/pictures.ts';
import { afflictionName, afflictionRules, foeFlavour, foeName, foeRules, prose } from '../lore/index.ts';
import { recall } from '../memory.ts';
import { partyText } from '../texts/index.ts';
import { viewOf } from '../view.ts';
import { whereaboutsInWords } from '../words/monsters.ts';
import { screenText } from './texts/index.ts';

export function nearbyPage(game: Game): Child[] {
  const monsters = viewOf(game).monsters.toSorted((a, b) => Number(b.seen) - Number(a.seen));
  if (monsters.length === 0) return [el('p', {}, screenText.journal.nothingNear)];
  return [el('div', { class: 'panels' }, ...monsters.map((monster) => nearbyPanel(game, monster)))];
}

function nearbyPanel({ dungeon, pose }: Game, monster: PartyMonsterView): HTMLElement {
  const { kind, health, maxHealth, inSecondPhase, afflictions } = monster;
  const damage = (base: number): number => scaled(dungeon, pose.floor, base);
  const ills = Object.entries(afflictions).map(([name, turns]) =>
    el(
      'p',
      { class: 'ailing' },
      prose([
        partyText.card.lasts(afflictionName(name as Affliction), turns),
        ...afflictionRules(name as Affliction),
      ]),
    ),
  );
  const rules = foeRules(kind, { health: maxHealth, inSecondPhase, damage });
  const where = el('p', { class: 'aside' }, whereaboutsInWords(monster, pose));
  if (MONSTERS[kind].deathless) return panel(kind, rules, where, ...ills);
  // The first rule gives its health, which the bar shows.
  return panel(kind, rules.slice(1), lifeBar(health, maxHealth), where, ...ills);
}

export function bestiaryPage(): Child[] {
  const known = recall('met');
  const met = MONSTER_NAMES.filter((name) => known.includes(name));
  const entries = met.map((kind) =>
    panel(kind, foeRules(kind), el('p', { class: 'flavour' }, foeFlavour(kind))),
  );
  return [
    el('p', { class: 'aside' }, screenText.journal.met(met.length, MONSTER_NAMES.length)),
    el('div', { class: 'panels' }, ...entries),
  ];
}

/** It takes the focus, so that the arrows and a gamepad can scroll through the page. */
function panel(kind: MonsterName, rules: readonly string[], ...about: Child[]): HTMLElement {
  return el(
    'article',
    { class: 'panel beast', tabindex: 0, 'aria-label': foeName(kind) },
    likeness(kind),
    el('h3', {}, foeName(kind)),
    ...about,
    el('ul', {}, ...rules.map((rule) => el('li', {}, rule))),
  );
}
