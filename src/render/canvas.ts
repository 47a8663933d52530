/** The device pixels that a canvas covers on the page. */
export function pixelSizeOf(canvas: HTMLCanvasElement): { width: number; height: number; ratio: number } {
  const ratio = window.devicePixelRatio;
  return {
    width: Math.max(1, Math.round(canvas.clientWidth * ratio)),
    height: Math.max(1, Math.round(canvas.clientHeight * ratio)),
    ratio,
  };
}

/** A canvas that is hidden, or squeezed flat in a tiny window, cannot be painted. */
export function hasRoom(canvas: HTMLCanvasElement): boolean {
  return canvas.clientWidth > 0 && canvas.clientHeight > 0;
}

/** A cleared 2D context that is sharp on this screen and measures in CSS pixels. */
export function freshContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const { width, height, ratio } = pixelSizeOf(canvas);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This canvas has no 2D context.');
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width, height);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  return context;
}

/** Calls back when the element's size changes, or the window moves to a screen with another pixel ratio. */
export function watchSize(element: HTMLElement, onChange: () => void): void {
  new ResizeObserver(onChange).observe(element);
  const watchRatio = (): void => {
    const onNewRatio = (): void => {
      onChange();
      watchRatio();
    };
    matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener('change', onNewRatio, {
      once: true,
    });
  };
  watchRatio();
}
