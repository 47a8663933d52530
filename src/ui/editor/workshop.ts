import type { Shell } from '../shell.ts';
import type { Viewport } from './board/viewport.ts';
import type { Desk } from './desk/desk.ts';
import type { Hand } from './desk/hand.ts';
import type { Autosave } from './drafts/autosave.ts';

/** The open editor, as its commands and panels see it. */
export interface Workshop {
  readonly shell: Shell;
  readonly desk: Desk;
  readonly hand: Hand;
  readonly viewport: Viewport;
  readonly autosave: Autosave;
  play(from: 'start' | 'cursor'): void;
  share(): void;
  export(): void;
  visitNextFinding(): void;
  showLibrary(): void;
  showHelp(): void;
}
