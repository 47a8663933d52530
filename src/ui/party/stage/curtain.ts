// Monsters cannot be drawn until the later parts have loaded, so a fight waits behind this until then.
import { button, el, fill } from '../../kit/dom.ts';
import { explain, notifyFailure } from '../../kit/notices.ts';
import { offlineText } from '../../offline/texts/index.ts';
import type { ModeHost } from '../../run/mode-parts.ts';
import { partyText } from '../texts/index.ts';
import { viewOf } from '../view.ts';

import './curtain.css';

/** It falls as soon as there is a monster to show, and takes the keys as any screen does. */
export function curtainUntil(loaded: Promise<void>, { session, screens, keepUp, gone }: ModeHost): void {
  const news = el('div', {}, el('progress', { 'aria-label': partyText.aim }));
  let lift: (() => void) | undefined;
  let isOver = false;
  const end = (): void => {
    isOver = true;
    lift?.();
  };
  keepUp(() => {
    if (isOver || lift || session.game.status !== 'playing') return;
    const { monsters, inFight } = viewOf(session.game);
    if (!inFight && !monsters.some(({ seen, stance }) => seen || stance === 'hunting')) return;
    lift = screens.open(() => ({
      name: 'curtain',
      title: partyText.aim,
      content: [news],
      isFullScreen: true,
      onBack() {},
    }));
  });
  gone.addEventListener('abort', end);
  loaded.then(end, (error) => {
    if (!lift) notifyFailure(error);
    // A browser does not ask again for a module that it has failed to fetch.
    const reload = button(offlineText.reload, () => location.reload());
    fill(news, el('p', { role: 'alert' }, explain(error)), reload);
    reload.focus();
  });
}
