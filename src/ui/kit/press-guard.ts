// A press never lands on what has just appeared or been uncovered, as the second click of a double-click would.
import { el } from './dom.ts';
import type { Signal } from './signal.ts';

/** The longest that systems allow between the clicks of a double-click. */
const GUARD_MS = 500;
/** Somebody who has been tapping for a while takes longer to notice that the game has stopped. */
const WINDOW_GUARD_MS = 800;
/** Somebody who taps this fast is likely to tap the same places again. */
const RECENT_MS = 1500;
/** Pixels by which the next press may miss the last. */
const REACH = { touch: 40, other: 10 };

interface Press {
  readonly x: number;
  readonly y: number;
  readonly reach: number;
  readonly time: number;
}

let presses: Press[] = [];
const pointersDown = new Set<number>();
let cover: HTMLElement | undefined;
let countdown: Animation | undefined;

/** Covers the places that were last pressed until the pressing pauses. */
function guardAgainstPresses(): void {
  if (!cover || presses.length === 0) return;
  for (const { x, y, reach } of presses) {
    const patch = cover.appendChild(el('div'));
    Object.assign(patch.style, { left: `${x - reach}px`, top: `${y - reach}px`, padding: `${reach}px` });
  }
  uncoverSoon();
}

/** Covers every place, for a screen that has come up unasked. */
export function guardWindow(): void {
  if (presses.length === 0) return;
  cover?.append(el('div', { class: 'whole' }));
  uncoverSoon();
}

function uncoverSoon(): void {
  countdown?.cancel();
  if (pointersDown.size > 0 || !cover?.hasChildNodes()) return;
  // Unlike a timer, this counts from the next frame. Building a screen may itself take a while.
  countdown = cover.animate(null, cover.querySelector('.whole') ? WINDOW_GUARD_MS : GUARD_MS);
  countdown.onfinish = () => cover?.replaceChildren();
}

export function watchPresses(screenChanged: Signal): void {
  // The focus stays where it is.
  cover = el('div', { id: 'press-guard', onmousedown: (event: Event) => event.preventDefault() });
  document.body.append(cover);
  screenChanged.listen(guardAgainstPresses);

  const onDown = (event: PointerEvent): void => {
    const { pointerId, pointerType, clientX: x, clientY: y, timeStamp: time } = event;
    const isTouch = pointerType === 'touch';
    // A mouse is in one place, where thumbs may be on several buttons.
    const recent = presses.filter((press) => isTouch && time - press.time < RECENT_MS);
    presses = [...recent, { x, y, time, reach: isTouch ? REACH.touch : REACH.other }];
    // No other is down then, though its release may have gone with the element under it.
    if (event.isPrimary) pointersDown.clear();
    pointersDown.add(pointerId);
    if (event.target instanceof Node && cover?.contains(event.target)) countdown?.cancel();
  };
  const onUp = ({ pointerId }: PointerEvent): void => {
    pointersDown.delete(pointerId);
    if (countdown?.playState !== 'running') uncoverSoon();
  };
  // A menu or a list may swallow the release, so a mouse that moves with no button down has been let go.
  const onMove = (event: PointerEvent): void => {
    if (event.buttons === 0 && pointersDown.has(event.pointerId)) onUp(event);
  };
  const onKey = (): void => {
    if (pointersDown.size === 0) presses = [];
  };
  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('pointercancel', onUp, true);
  addEventListener('pointermove', onMove, true);
  addEventListener('keydown', onKey, true);
  watchVanishingButtons();
}

/** A button that is built anew in the same place has not vanished, and can be pressed again at once. */
function watchVanishingButtons(): void {
  const nameOf = (button: Element | null | undefined): string | null | undefined =>
    button && (button.ariaLabel ?? button.textContent);
  let pressed: Element | null = null;
  const before = ({ target, detail }: MouseEvent): void => {
    pressed = detail > 0 && target instanceof Element ? target.closest('button') : null;
  };
  const after = ({ clientX, clientY }: MouseEvent): void => {
    const now = pressed && document.elementFromPoint(clientX, clientY)?.closest('button');
    if (now !== pressed && nameOf(now) !== nameOf(pressed)) guardAgainstPresses();
  };
  addEventListener('click', before, true);
  addEventListener('click', after);
}
