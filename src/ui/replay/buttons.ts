import { button } from '../dom.ts';
import { notifyFailure } from '../notices.ts';
import type { Shell } from '../shell.ts';
import { text } from '../texts/texts.ts';

/** For the ending screen, which `back` shows once more. The rest of a replay loads when one is pressed. */
export function replayButtons(shell: Shell, back: () => void): HTMLButtonElement[] {
  return [
    button(text.saves.watchAgain, () => withReplays(({ watchAgain }) => watchAgain(shell, back))),
    button(text.saves.shareReplay, () => withReplays(({ shareReplay }) => shareReplay(shell))),
  ];
}

function withReplays(use: (replays: typeof import('./replay-screen.ts')) => void): void {
  import('./replay-screen.ts').then(use).catch(notifyFailure);
}
