import { notify, notifyFailure } from '../notices.ts';
import type { Shell } from '../shell.ts';
import { text } from '../texts/texts.ts';
import { ask } from './confirm.ts';

/** Shows or hides the solution. Where a record is at stake, it asks first. */
export function offerSolution({ session, screens }: Shell): void {
  const { game, guide, run } = session;
  const show = (): void => {
    screens.closeAll();
    try {
      session.showSolution(!guide);
    } catch (error) {
      notifyFailure(error);
    }
    if (session.guide?.hasRoute !== false) return;
    session.showSolution(false);
    notify(text.menus.noRoute);
  };
  if (!session.isSteerable) return;
  if (game.givenUp || game.mode === 'explore' || run.role !== 'play') show();
  else
    ask(
      screens,
      { title: text.menus.giveUpTitle, detail: text.menus.giveUpDetail, yes: text.play.commands.solution },
      show,
    );
}
