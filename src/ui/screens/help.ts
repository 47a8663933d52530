import { button, el } from '../dom.ts';
import { COMMANDS } from '../input/commands.ts';
import { keyName } from '../input/key-names.ts';
import type { Shell } from '../shell.ts';
import { text } from '../texts/texts.ts';
import { leavingButtons } from './leaving.ts';

export function showHelp(shell: Shell): void {
  const { screens, settings, session } = shell;
  screens.open(() => {
    const { help } = text.menus;
    const rows = COMMANDS.map((command) =>
      el(
        'div',
        {},
        el('dt', {}, text.play.commands[command]),
        el('dd', {}, ...settings.values.bindings[command].map((code) => el('kbd', {}, keyName(code)))),
      ),
    );
    const isPlaying = session.run.role === 'play';
    return {
      name: 'help',
      title: text.play.commands.help,
      content: [
        el('p', {}, isPlaying ? help.modes[session.game.mode] : help.intro),
        el('dl', { class: 'pairs' }, ...rows),
        el('p', { class: 'aside' }, help.touch),
        el(
          'div',
          { class: 'buttons' },
          button(text.menus.back, () => screens.close()),
          ...(isPlaying ? leavingButtons(shell) : []),
        ),
      ],
    };
  });
}
