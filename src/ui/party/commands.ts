// The party's commands. Their names are stored with the player's keys, so they never change.
import { ITEM_ICONS } from '../../render/map/icons.ts';
import { currentDevice } from '../input/device.ts';
import { notifyFailure } from '../kit/notices.ts';
import type { Hint, ModeCommand, ModeHost, Presentation } from '../run/mode-parts.ts';
import { text } from '../run/texts/index.ts';
import { ICONS } from './heroes/pictures.ts';
import { aimNextSkill, attackOrFire, dropHeldAim, fireSkill, readyNextSkill } from './hud/orders.ts';
import { partyText } from './texts/index.ts';
import { viewOf } from './view.ts';

const PLACES = [0, 1, 2, 3];

function forEachHero(
  verb: 'skill' | 'ready',
  firstDigit: number,
  perform: typeof fireSkill,
): Record<string, ModeCommand> {
  const commands = PLACES.map((place): [string, ModeCommand] => [
    `${verb}${place + 1}`,
    {
      keys: [`Digit${firstDigit + place}`],
      name: () => partyText.commands[verb](partyText.places[place]),
      perform: (host) => perform(host, place),
    },
  ]);
  return Object.fromEntries(commands);
}

const commands: Record<string, ModeCommand> = {
  attack: {
    keys: ['Space', 'Enter'],
    button: 'RT',
    icon: ICONS.attack,
    name: () => partyText.commands.attack,
    perform: attackOrFire,
  },
  ...forEachHero('skill', 1, fireSkill),
  ...forEachHero('ready', 5, readyNextSkill),
  aim: { keys: ['KeyR'], button: 'LT', name: () => partyText.commands.aim, perform: aimNextSkill },
  sharePotion: {
    ...{ keys: ['KeyT'], button: 'R3', icon: ITEM_ICONS.potion },
    name: () => partyText.commands.potion,
    count: (game) => viewOf(game).carried.potion,
    perform: (host) => host.act('drinkPotion'),
  },
  swapRanks: {
    ...{ keys: ['KeyC'], button: 'R↓', icon: ICONS.swapRanks },
    name: () => partyText.commands.swapRanks,
    perform: (host) => host.act({ type: 'swapRanks' }),
  },
  inspect: {
    ...{ keys: ['KeyI'], button: 'R↑', icon: ICONS.inspect },
    name: () => partyText.commands.inspect,
    perform: (host) => openJournal(host, wantsGear(host) ? 'roster' : 'monsters'),
  },
  roster: {
    keys: ['KeyB'],
    icon: ICONS.roster,
    name: () => partyText.commands.roster,
    perform: (host) => openJournal(host, 'roster'),
  },
};

export const partyControls: Pick<
  Presentation,
  'commands' | 'cancel' | 'tools' | 'keyHints' | 'gamepadHints'
> = {
  commands,
  cancel: dropHeldAim,
  tools: ['inspect', 'roster', 'wait', 'swapRanks', 'sharePotion', 'attack'],
  keyHints: () => [[partyText.hints.attack, 'attack'], ...sharedHints(), [partyText.hints.roster, 'roster']],
  gamepadHints: () => [[partyText.hints.fire, 'attack'], ...sharedHints()],
};

function sharedHints(): Hint[] {
  const { hints } = partyText;
  return [
    [hints.aim, 'aim'],
    [text.play.hints.wait, 'wait'],
    [hints.potion, 'sharePotion'],
    [hints.swapRanks, 'swapRanks'],
    [hints.inspect, 'inspect'],
  ];
}

/** A gamepad has one control for both pages, so between fights it opens at the heroes. */
function wantsGear({ session }: ModeHost): boolean {
  const { inFight, monsters } = viewOf(session.game);
  return currentDevice() === 'gamepad' && !inFight && !monsters.some(({ seen }) => seen);
}

function openJournal(host: ModeHost, page: 'monsters' | 'roster'): void {
  import('./screens/journal.ts')
    .then(({ showJournal }) => host.gone.aborted || host.screens.isOpen || showJournal(host, page))
    .catch(notifyFailure);
}
