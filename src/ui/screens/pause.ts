import { button, el } from '../dom.ts';
import { openExport, openImport } from '../files/entry.ts';
import { showSaves } from '../saves/entry.ts';
import { shareRun } from '../share/entry.ts';
import type { Shell } from '../shell.ts';
import { text } from '../texts/texts.ts';
import { showHelp } from './help.ts';
import { leavingButtons } from './leaving.ts';
import { offerSolution } from './solution.ts';

export function showPause(shell: Shell): void {
  const { screens, session } = shell;
  screens.open(() => ({
    name: 'pause',
    title: text.menus.paused,
    content: [
      el(
        'div',
        { class: 'menu' },
        button(text.menus.resume, () => screens.close(), { class: 'primary' }),
      ),
      el(
        'div',
        { class: 'menu columns' },
        ...leavingButtons(shell),
        button(session.guide ? text.menus.hideSolution : text.play.commands.solution, () =>
          offerSolution(shell),
        ),
        button(text.saves.title, () => showSaves(shell)),
        button(text.files.open, () => openImport(shell)),
        button(text.files.exportTitle, () => openExport(shell)),
        button(text.editor.editThis, () => shell.showEditor(session.game.dungeon, session.game.mode)),
        button(text.share.copyLink, () => shareRun(shell)),
        button(text.play.commands.help, () => showHelp(shell)),
      ),
    ],
  }));
}
