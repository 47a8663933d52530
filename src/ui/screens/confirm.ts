import { button, el } from '../dom.ts';
import type { Shell } from '../shell.ts';
import { text } from '../texts/texts.ts';
import type { Screens } from './screens.ts';

/** A walk of this many steps is not thrown away without asking. */
const LONG_WALK = 20;

interface Question {
  readonly title: string;
  readonly detail: string;
  readonly yes: string;
}

/** The safe answer has the focus, so that a second press of the same key does no harm. */
export function ask(screens: Screens, question: Question, onYes: () => void, onNo?: () => void): void {
  let answer = onNo;
  const agree = (): void => {
    answer = undefined;
    screens.close();
    onYes();
  };
  screens.open(() => ({
    name: 'question',
    title: question.title,
    content: [
      el('p', {}, question.detail),
      el(
        'div',
        { class: 'buttons' },
        button(text.menus.cancel, () => screens.close()),
        button(question.yes, agree),
      ),
    ],
    onClose: () => answer?.(),
  }));
}

export function confirmLeaving({ session, screens }: Shell, leave: () => void, stay?: () => void): void {
  const { steps, status } = session.game;
  if (session.run.role !== 'play' || status !== 'playing' || steps < LONG_WALK) leave();
  else
    ask(
      screens,
      { title: text.menus.leaveTitle, detail: text.menus.leaveDetail(steps), yes: text.menus.leave },
      leave,
      stay,
    );
}
