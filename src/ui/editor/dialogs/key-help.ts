import { button, el, pair } from '../../dom.ts';
import type { Screens } from '../../screens/screens.ts';
import { text } from '../../texts/texts.ts';
import { COMMAND_NAMES, COMMANDS } from '../commands.ts';
import { chordName } from '../keys.ts';

function row(name: string, ...chords: string[]): HTMLElement {
  return pair(name, ...chords.map((chord) => el('kbd', {}, chordName(chord))));
}

export function showKeyHelp(screens: Screens): void {
  screens.open(() => {
    const { help, commands } = text.editor;
    const keyed = COMMAND_NAMES.filter((name) => COMMANDS[name].keys.length > 0);
    return {
      name: 'help',
      title: commands.help,
      content: [
        el('p', {}, help.mouse),
        el('p', {}, help.touch),
        el(
          'dl',
          { class: 'pairs' },
          row(help.move, 'ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'),
          row(help.leap, 'Ctrl+ArrowRight'),
          row(help.strike, 'Space'),
          row(help.drag, 'Shift+ArrowRight'),
          row(help.escape, 'Escape'),
          ...keyed.map((name) => row(commands[name], COMMANDS[name].keys[0])),
        ),
        button(text.menus.back, () => screens.close()),
      ],
    };
  });
}
