import type { Holds } from './holds.ts';

/** A mouse wheel's notch, which a touchpad reaches in many small turns. */
const NOTCH_PIXELS = 50;

export function zoomByWheel(surface: HTMLElement, holds: Holds): void {
  let turned = 0;
  const onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey) return;
    turned +=
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : Math.sign(event.deltaY) * NOTCH_PIXELS;
    if (Math.abs(turned) < NOTCH_PIXELS) return;
    holds.tap(turned < 0 ? 'zoomIn' : 'zoomOut');
    turned = 0;
  };
  surface.addEventListener('wheel', onWheel, { passive: true });
}
