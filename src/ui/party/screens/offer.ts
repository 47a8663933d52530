// Rewards, vaults and camps. The offer is part of the game, so its screen can be put aside and comes back.
import type { GearName } from '../../../rules/party/content/gear.ts';
import type { OptionView, PartyView } from '../../../rules/party/view.ts';
import { button, type Child, el, isShortcut, isTyping } from '../../kit/dom.ts';
import type { Screen } from '../../kit/screens.ts';
import type { ModeHost } from '../../run/mode-parts.ts';
import { viewOf } from '../view.ts';
import { askForHand, gearFace } from './hands.ts';
import { type Ware, wareOf } from './options.ts';
import { refreshAt } from './refresh.ts';
import { heroStrip, purse } from './summary.ts';
import { screenText } from './texts/index.ts';

import './offer.css';

type WareOption = Exclude<OptionView, { type: 'leave' }>;

/** What was on offer when the screen opened. A purchase leaves its place taken, so that nothing moves. */
interface Stall {
  readonly wares: readonly WareOption[];
  readonly bought: Map<string, Ware>;
  /** What the player would rather give up for a piece of gear. */
  hand?: { hero: number; replaces: GearName };
}

export function watchForOffers(host: ModeHost): void {
  const { session, screens, layer, gone } = host;
  /** False while the player has put the offer aside. Any action brings it back. */
  let isDue = true;
  const isWaiting = (): boolean => session.isSteerable && session.game.view.offer !== null;
  const open = (): void => {
    if (screens.isOpen || !isWaiting()) return;
    isDue = false;
    const stall: Stall = { wares: waresIn(viewOf(session.game)), bought: new Map() };
    screens.open(() => offerScreen(host, stall));
  };
  const reopen = layer.appendChild(button('', open, { id: 'reopen' }));
  host.keepUp(() => {
    reopen.hidden = !isWaiting() || isDue;
    reopen.textContent = screenText.offer.reopen;
  });
  screens.changed.listen(() => {
    reopen.hidden = !isWaiting();
  }, gone);
  session.acted.listen(() => {
    isDue = true;
  }, gone);
  host.settled.listen(() => isDue && open(), gone);
}

/** The dear ones come last. */
function waresIn({ offer }: PartyView): WareOption[] {
  return [...(offer?.options ?? []), ...(offer?.tooDear ?? [])].filter((option) => option.type !== 'leave');
}

function offerScreen(host: ModeHost, stall: Stall): Screen {
  const { wares, bought, hand } = stall;
  const say = screenText.offer;
  const { screens, session } = host;
  const view = viewOf(session.game);
  const kind = view.offer?.kind ?? 'reward';
  const choose = (option: OptionView): void => {
    const replaces = option.type === 'gear' && option.replaces ? hand?.replaces : undefined;
    host.act({ type: 'choose', option: option.id, ...(replaces && { replaces }) });
    if (option.type !== 'leave' && kind === 'camp') {
      bought.set(option.id, wareOf(option, view));
      refreshAt(screens, `ware-${option.id}`);
    } else screens.close();
  };
  const buttons = wares.map((first, index) => {
    const offered = waresIn(view).find(({ id }) => id === first.id) ?? first;
    const option = offered.replaces ? { ...offered, ...hand } : offered;
    const lacking = option.price - view.gold;
    const bar = bought.has(option.id) ? say.bought : lacking > 0 && say.short(lacking);
    return el(
      'button',
      {
        ...{ type: 'button', class: 'ware', id: `ware-${option.id}`, 'aria-disabled': bar && 'true' },
        onclick: () => bar || choose(option),
      },
      ...wareFace(bought.get(option.id) ?? wareOf(option, view), index),
      option.price > 0 && line('price', say.price(option.price), bar && el('small', {}, ` ${bar}`)),
    );
  });
  const newGear =
    view.offer?.options.flatMap((option) => (option.type === 'gear' && option.replaces ? option.gear : [])) ??
    [];
  const changeHand = (): void =>
    askForHand(host, {
      title: say.whatGoes,
      about: [
        ...newGear.map((gear) => el('p', { class: 'new-gear' }, ...gearFace(gear))),
        el('p', { class: 'aside' }, say.packKeeps),
      ],
      answer(hero, replaces) {
        stall.hand = replaces && { hero, replaces };
        refreshAt(screens, 'change-hand');
      },
    });
  const leave = view.offer?.options.find(({ type }) => type === 'leave');
  return {
    name: `party-screen offer ${kind}`,
    title: say.titles[kind],
    onKey(event) {
      const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
      if (digit && !event.repeat && !isShortcut(event) && !isTyping(event.target))
        buttons[Number(digit) - 1]?.click();
    },
    content: [
      el('div', { class: 'lead' }, el('p', {}, say.about[kind]), purse(view)),
      el('div', { class: 'wares' }, ...buttons),
      heroStrip(view.heroes),
      el(
        'div',
        { class: 'buttons pinned' },
        leave && button(say.leave, () => choose(leave), { class: 'primary' }),
        newGear.length > 0 && button(say.changeHand, changeHand, { id: 'change-hand' }),
        button(say.later, () => screens.close(), { class: 'quiet' }),
      ),
    ],
  };
}

function wareFace({ kind, picture, name, rule, notes, effect }: Ware, index: number): Child[] {
  return [
    picture,
    line('kind', index < 9 && el('kbd', { 'aria-hidden': 'true' }, String(index + 1)), kind),
    el('strong', {}, name, ' '),
    line('rule', rule, notes && el('small', {}, ` ${notes}`)),
    line('effect', effect),
  ];
}

/** The space keeps the words of the button's name apart. */
function line(tone: string, ...content: Child[]): HTMLElement {
  return el('span', { class: tone }, ...content, ' ');
}
