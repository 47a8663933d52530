import { byId, el, fill } from '../../kit/dom.ts';
import { guardWindow } from '../../kit/press-guard.ts';
import type { ModeHost } from '../../run/mode-parts.ts';
import { prose } from '../lore/index.ts';
import { showAim, showFight } from '../stage/index.ts';
import { viewOf } from '../view.ts';
import { lawsInWords } from '../words/monsters.ts';
import { aimChanged, currentAim, setAim } from './aim.ts';
import { showCaption } from './caption.ts';
import { Coach } from './coach.ts';
import { showThreats } from './threats.ts';

/** All that lies over the picture. */
export function showOverlays(host: ModeHost): void {
  const { session, gone } = host;
  const coach = new Coach();
  session.acted.listen((events) => {
    if (session.run.role !== 'replay') coach.watch(events);
    setAim(undefined);
  }, gone);
  // First, since the overlays read what it forecasts.
  aimChanged.listen(() => {
    if (currentAim()) coach.learn('aim');
    showAim(host, currentAim());
  }, gone);
  // On a phone a look around covers the picture, and takes taps.
  byId('log').addEventListener('click', () => byId('log').replaceChildren(), { signal: gone });
  byId('minimap').addEventListener('click', () => host.tap('map'), { signal: gone });
  stopStrayTaps(host);
  showLaws(host);
  showThreats(host);
  showCaption(host, coach);
  showFight(host);
}

/** In a fight the thumbs go from card to card, so a tap may land anywhere on an offer or the ending. */
function stopStrayTaps({ session, screens, gone }: ModeHost): void {
  let hasActed = false;
  session.acted.listen(() => {
    hasActed = !screens.isOpen && session.run.role !== 'replay';
  }, gone);
  screens.changed.listen(() => {
    const { status, view } = session.game;
    if (hasActed && screens.isOpen && (view.offer || status !== 'playing')) guardWindow();
    hasActed &&= !screens.isOpen;
  }, gone);
}

function showLaws({ session, layer, keepUp }: ModeHost): void {
  const laws = layer.appendChild(el('p', { id: 'laws', 'data-over-picture': true }));
  keepUp(() => {
    const words = prose(lawsInWords(viewOf(session.game)));
    if (words && words !== laws.textContent) byId('speech').append(el('p', {}, words));
    fill(laws, words);
  });
}
