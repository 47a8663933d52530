// The parts of the page that load after its first picture.
import { takeInFiles } from './files/intake.ts';
import { playSounds } from './play/sound.ts';
import { runPanel } from './settings/panel.ts';
import type { Shell } from './shell.ts';
import type { Signal } from './signal.ts';

export function runExtras(shell: Shell, reworded: Signal): void {
  runPanel(shell, reworded);
  playSounds(shell);
  takeInFiles(shell, reworded);
}
