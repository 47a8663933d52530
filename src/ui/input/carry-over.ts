// A key or a gamepad's button never carries over between the game and a screen. kit/press-guard.ts sees to pointers.
import type { Screens } from '../kit/screens.ts';
import type { Command } from '../run/commands.ts';
import type { Session } from '../run/session.ts';

/** The pause after which a press is taken to be meant for what is now there. */
const GUARD_MS = 450;
/** The last few presses, if they were no longer ago than this, are likely to come again. */
const RECENT_MS = 1500;
const RECENT_PRESSES = 3;

/** These open and close screens, so a second press undoes the first. */
const TOGGLES: readonly Command[] = ['pause', 'map', 'help', 'history'];
/** In a screen their keys and buttons only move the focus, so a first press is let through. */
const HARMLESS: readonly Command[] = [
  'forward',
  'back',
  'turnLeft',
  'turnRight',
  'strafeLeft',
  'strafeRight',
];

export interface Press {
  /** The key or button. */
  readonly name: string;
  /** What it does in the game. */
  readonly command: Command | undefined;
  /** As `performance.now()` counts. */
  readonly time: number;
  /** The focus is on a button, a list or a field. */
  readonly isOnControl: boolean;
}

export class CarryOverGuard {
  private recent: Press[] = [];
  private hasActed = false;
  private screenCount = 0;
  private guard:
    | { readonly after: 'appearing' | 'closing'; readonly names: string[]; until: number }
    | undefined;

  constructor(session: Session, screens: Screens) {
    session.acted.listen(() => {
      this.hasActed = session.run.role === 'play' || session.run.role === 'trial';
    });
    screens.changed.listen(() => {
      const countBefore = this.screenCount;
      this.screenCount = screens.count;
      if (screens.count < countBefore) this.afterClosing();
      else if (screens.count === countBefore) return;
      else if (this.hasActed || (countBefore === 0 && isWaiting(session))) this.afterAppearing();
      else this.guard = undefined;
    });
    this.screenCount = screens.count;
  }

  /** Takes every fresh press. Gives whether it was meant for what was there before. */
  swallows(press: Press): boolean {
    const { name, command, time, isOnControl } = press;
    const { guard } = this;
    this.recent = [...this.recent, press].slice(-RECENT_PRESSES);
    if (guard && time < guard.until) {
      const isAgain = guard.names.includes(name) && !(guard.after === 'closing' && isOnControl);
      if (isAgain || (guard.after === 'appearing' && isAction(command))) {
        guard.until = Math.max(guard.until, time + GUARD_MS);
        return true;
      }
    }
    this.hasActed = false;
    return false;
  }

  /** The player has turned to a pointer. */
  forget(): void {
    this.recent = [];
    this.hasActed = false;
    this.guard = undefined;
  }

  /** The game itself brought the screen up, as it does an ending or a reward. */
  private afterAppearing(): void {
    const now = performance.now();
    const played = this.recent.filter(
      ({ command, time }) => command && !TOGGLES.includes(command) && now - time < RECENT_MS,
    );
    this.guard = { after: 'appearing', names: played.map(({ name }) => name), until: now + GUARD_MS };
  }

  /** A second press of the key that closed a screen must not play, or draw on the editor's map. */
  private afterClosing(): void {
    const now = performance.now();
    const last = this.recent.at(-1);
    const isCause = last && now - last.time < RECENT_MS && !TOGGLES.includes(last.command ?? '');
    this.guard = isCause ? { after: 'closing', names: [last.name], until: now + GUARD_MS } : undefined;
  }
}

function isWaiting({ game, run }: Session): boolean {
  return run.role !== 'demo' && (game.status !== 'playing' || game.view.offer !== null);
}

function isAction(command: Command | undefined): boolean {
  return command !== undefined && !HARMLESS.includes(command) && !TOGGLES.includes(command);
}
