import { button } from '../dom.ts';
import type { Shell } from '../shell.ts';
import { text } from '../texts/texts.ts';
import { confirmLeaving } from './confirm.ts';

/** The three ways out of a run, which every screen over it offers. */
export function leavingButtons(shell: Shell): HTMLButtonElement[] {
  const { launcher, session } = shell;
  const another = session.game.mode === 'crawl' ? text.menus.newDungeon : text.play.commands.newMaze;
  return [
    button(another, () => confirmLeaving(shell, () => launcher.another())),
    button(text.menus.retry, () => confirmLeaving(shell, () => launcher.retry())),
    button(text.menus.toTitle, () => shell.showTitle()),
  ];
}
