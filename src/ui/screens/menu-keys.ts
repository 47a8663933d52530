import { isShortcut } from '../dom.ts';
import { commandFor } from '../input/commands.ts';
import { isTyping } from '../input/keyboard.ts';
import type { Shell } from '../shell.ts';

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** The keys that opened a screen close it again. */
const TOGGLES: Readonly<Record<string, string>> = { pause: 'pause', help: 'help', automap: 'map' };

/** These press the focused button, whatever the player has bound them to. */
const PRESSES = ['Enter', 'NumpadEnter', 'Space'];

const CONTROLS = 'button, select, input, textarea, summary, a[href], [tabindex="0"]';

/** The controls that can take the focus. */
export function controlsIn(...roots: HTMLElement[]): HTMLElement[] {
  return roots
    .flatMap((root) => [...root.querySelectorAll<HTMLElement>(CONTROLS)])
    .filter((control) => !control.matches(':disabled') && control.offsetParent !== null);
}

export function moveFocus(screen: HTMLElement, step: number): void {
  focusNext(controlsIn(screen), step);
}

/** Moves the focus through the controls, round and round. */
export function focusNext(controls: readonly HTMLElement[], step: number): void {
  const index = controls.indexOf(document.activeElement as HTMLElement);
  controls.at(index < 0 ? 0 : (index + step) % controls.length)?.focus();
}

/** In a screen, the arrows move between the controls and Escape goes back. A screen's own keys come first. */
export function listenToMenuKeys({ screens, settings }: Shell): void {
  addEventListener('keydown', (event) => {
    const { topElement, topName = '' } = screens;
    if (!topElement || event.defaultPrevented || event.isComposing || isShortcut(event)) return;
    const isFieldKey = isTyping(event.target) || event.target instanceof HTMLSelectElement;
    const isPress = PRESSES.includes(event.code);
    const isToggle =
      !isFieldKey &&
      !isPress &&
      !(event.code in STEPS) &&
      topName in TOGGLES &&
      commandFor(settings.values.bindings, event.code) === TOGGLES[topName];
    const isUpOrDown = event.code === 'ArrowUp' || event.code === 'ArrowDown';
    // A key that is still held from walking must not run through a menu that has just appeared.
    if (event.repeat && isPress && !isFieldKey) event.preventDefault();
    if (event.repeat) return;
    if (event.code === 'Escape' || isToggle) screens.back();
    else if (event.target instanceof HTMLSelectElement && !isUpOrDown && event.code in STEPS)
      turnOver(event.target, STEPS[event.code]);
    else if (event.code in STEPS && !isTyping(event.target)) moveFocus(topElement, STEPS[event.code]);
    else return;
    event.preventDefault();
  });
}

/** Picks a list's next or previous option. */
export function turnOver(select: HTMLSelectElement, step: number): void {
  const options = [...select.options].filter((option) => !option.hidden && !option.disabled);
  const next = options.at((options.findIndex(({ selected }) => selected) + step) % options.length);
  if (next) next.selected = true;
  select.dispatchEvent(new Event('change', { bubbles: true }));
}
