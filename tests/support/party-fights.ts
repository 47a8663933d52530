import { Game } from '../../src/rules/index.ts';
import { draw } from './draw.ts';

const foe = (name, heading) => ({ kind: 'foe', foe: name, heading });

/** `s` is a skeleton that faces west, `S` one that faces east, `o` a troll, and `b` a gazer, whose beam marks cells. */
export const LEGEND = {
  s: foe('skeleton', 'W'),
  S: foe('skeleton', 'E'),
  o: foe('troll', 'W'),
  b: foe('gazer', 'W'),
  P: { kind: 'pit' },
  d: { kind: 'stairs', to: { floor: 1, x: 1, y: 2 } },
  c: { kind: 'camp' },
  $: { kind: 'item', item: 'gem' },
};

export const fight = (drawing, options = {}) =>
  new Game(draw(drawing, LEGEND), { mode: 'party', ...options });

export function waitUntil(game, isSo) {
  for (let turn = 0; turn < 500 && !isSo(game.view); turn++) game.act('wait');
  return game;
}

export const isThreatened = ({ heroes }) => heroes.some(({ incoming }) => incoming > 0);
