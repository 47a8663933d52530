// A replay opens no offer and no ending, so a line says what they would.
import type { Game } from '../../../game/game.ts';
import { el, fill } from '../../kit/dom.ts';
import type { ModeHost } from '../../run/mode-parts.ts';
import { partyText } from '../texts/index.ts';
import { viewOf } from '../view.ts';
import { partyEnding } from './ending.ts';
import { wareOf } from './options.ts';
import { screenText } from './texts/index.ts';

export function showReplayLine({ session, layer, keepUp }: ModeHost): void {
  const line = layer.appendChild(el('p', { id: 'replay-line', 'data-over-picture': true }));
  keepUp(() => fill(line, wordsFor(session.game)));
}

function wordsFor(game: Game): string | undefined {
  if (game.status !== 'playing') return partyEnding.verdict?.(game);
  const view = viewOf(game);
  if (!view.offer) return undefined;
  const { kind, options } = view.offer;
  const names = options.flatMap((option) => (option.type === 'leave' ? [] : wareOf(option, view).name));
  const title = screenText.offer.titles[kind];
  return names.length > 0 ? partyText.titled(title, partyText.list(names)) : title;
}
