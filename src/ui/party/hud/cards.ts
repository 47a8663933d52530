// The four heroes, two by two as they stand.
import type { GameEvent } from '../../../game/events.ts';
import type { Party } from '../../../rules/party/party.ts';
import type { Blow, PartyView } from '../../../rules/party/view.ts';
import { hudText } from '../../hud/texts/index.ts';
import { el, fill } from '../../kit/dom.ts';
import { iconGlyph } from '../../kit/glyphs.ts';
import { keyName } from '../../kit/key-names.ts';
import { keysOf } from '../../run/bindings.ts';
import type { ModeHost } from '../../run/mode-parts.ts';
import { heroName } from '../heroes/names.ts';
import { ICONS } from '../heroes/pictures.ts';
import { className, skillName } from '../lore/names.ts';
import { partyText } from '../texts/index.ts';
import { viewOf } from '../view.ts';
import { blowsInWords, heroInWords, isDoomed } from '../words/heroes.ts';
import { aimChanged, currentAim, setAim, skillOnCard } from './aim.ts';
import { cardFace } from './card-face.ts';
import { fireSkill, readyNextSkill } from './orders.ts';

import './cards.css';

/** A finger that stays this long on a card aims its skill, and does not fire it. */
const LONG_PRESS_MS = 380;

export function showCards(host: ModeHost): void {
  const cards = [0, 1, 2, 3].map((place) => new Card(host, place));
  const group = el('div', { id: 'heroes', role: 'group' }, ...cards.map(({ element }) => element));
  host.layer.append(group);
  const update = (): void => {
    const view = viewOf(host.session.game);
    group.ariaLabel = partyText.heroes;
    group.classList.toggle('long-names', view.heroes.map(heroName).some(isLong));
    const aim = currentAim();
    const after = aim && (host.session.game.play as Party).blowsAfter({ type: 'skill', ...aim });
    for (const [place, card] of cards.entries()) card.show(view, after?.[place]);
  };
  host.keepUp(update);
  aimChanged.listen(update, host.gone);
  host.session.acted.listen((events) => {
    for (const card of cards) card.react(events);
  }, host.gone);
}

/** Too wide to share its line with a blow. A Japanese or Chinese letter is as wide as two others. */
function isLong(name: string): boolean {
  return name.replace(/[\u2e80-\uffff]/g, '..').length > 8;
}

/** Its buttons last for the whole run, so that a press or the focus is never lost to an update. */
class Card {
  readonly element: HTMLElement;
  private readonly host: ModeHost;
  private readonly place: number;
  private readonly face: HTMLButtonElement;
  private readonly change: HTMLButtonElement;
  private readonly flashes = el('span', { class: 'flashes', 'aria-hidden': 'true' });
  private longPress: ReturnType<typeof setTimeout> | undefined;
  private wasLongPress = false;

  constructor(host: ModeHost, place: number) {
    this.host = host;
    this.place = place;
    // Never taking the focus leaves Space and Enter to the game.
    const onmousedown = (event: Event): void => event.preventDefault();
    this.face = el('button', {
      ...{ type: 'button', class: 'face', onmousedown },
      onclick: ({ detail }: MouseEvent) => (detail > 0 && this.wasLongPress) || fireSkill(host, place),
      onpointermove: (event: PointerEvent) => this.hover(event),
      onpointerleave: ({ pointerType }: PointerEvent) => pointerType === 'mouse' && this.dropAim(),
      onpointerdown: (event: PointerEvent) => this.press(event),
      onpointerup: () => clearTimeout(this.longPress),
      onpointercancel: () => clearTimeout(this.longPress),
      oncontextmenu: (event: Event) => event.preventDefault(),
      onfocus: () => this.face.matches(':focus-visible') && this.aim(),
      onblur: () => this.dropAim(),
    });
    this.change = el('button', {
      ...{ type: 'button', class: 'change', onmousedown },
      onclick: () => readyNextSkill(host, place),
    });
    this.element = el('div', {}, this.face, this.change, this.flashes);
  }

  show(view: PartyView, after: Blow[] | undefined): void {
    const hero = view.heroes[this.place];
    const skill = skillOnCard(view, this.place);
    const states = [
      hero.health === 0 && 'fallen',
      hero.incoming > 0 && 'threatened',
      isDoomed(hero) && 'doomed',
      currentAim()?.hero === this.place && 'aimed',
    ];
    this.element.className = ['card', hero.class, ...states].filter(Boolean).join(' ');
    const name = partyText.card.name(heroName(hero), className(hero.class), skillName(skill));
    this.face.ariaDescription = [...heroInWords(hero), ...blowsInWords(hero)].join(hudText.gap);
    const drawn = el(
      'span',
      { class: 'drawn', 'aria-hidden': 'true' },
      ...cardFace(hero, skill, this.keyFor('skill'), after),
    );
    fill(this.face, el('span', { class: 'unseen' }, name), drawn);
    this.change.hidden = hero.skills.length < 2 || hero.health === 0;
    this.change.ariaLabel = partyText.card.change(heroName(hero));
    const pips = hero.aims.map((aim) =>
      el('i', { 'data-shown': aim.skill === skill, 'data-rested': !aim.resting }),
    );
    const key = this.keyFor('ready');
    const hasBetter =
      hero.aims.every((aim) => aim.skill !== skill || aim.obstacle) &&
      hero.aims.some(({ obstacle }) => !obstacle);
    const chip = { class: hasBetter && 'usable', 'data-key': key, 'aria-hidden': 'true' };
    fill(this.change, el('span', chip, iconGlyph(ICONS.change), ...pips));
  }

  /** Shows for a moment what the turn did to this hero's health. */
  react(events: readonly GameEvent[]): void {
    let [lost, gained] = [0, 0];
    for (const event of events) {
      if (!('hero' in event) || event.hero !== this.place) continue;
      if (event.type === 'wounded' || event.type === 'hurt') lost += event.damage;
      if (event.type === 'healed') gained += event.amount;
    }
    const flash = (tone: string, words: string): HTMLElement =>
      el('span', { class: tone, onanimationend: () => this.flashes.replaceChildren() }, words);
    if (lost + gained > 0)
      fill(this.flashes, gained > 0 && flash('gain', `+${gained}`), lost > 0 && flash('loss', `−${lost}`));
  }

  private keyFor(verb: 'skill' | 'ready'): string | undefined {
    const [code] = keysOf(this.host.settings.values.bindings, `${verb}${this.place + 1}`);
    return code && keyName(code);
  }

  /** A mouse that merely rests where a card has appeared does not aim. */
  private hover({ pointerType, movementX, movementY }: PointerEvent): void {
    if (pointerType === 'mouse' && (movementX || movementY) && currentAim()?.hero !== this.place) this.aim();
  }

  private press({ pointerType }: PointerEvent): void {
    this.wasLongPress = false;
    clearTimeout(this.longPress);
    if (pointerType === 'mouse') return;
    this.longPress = setTimeout(() => {
      this.wasLongPress = true;
      this.aim();
    }, LONG_PRESS_MS);
  }

  private aim(): void {
    const skill = skillOnCard(viewOf(this.host.session.game), this.place);
    setAim({ hero: this.place, skill, isHeld: false });
  }

  private dropAim(): void {
    if (currentAim()?.hero === this.place) setAim(undefined);
  }
}
