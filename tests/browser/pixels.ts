import type { Page } from '@playwright/test';
import { nextFrames } from './page.ts';

/** A canvas's pixels once the page has drawn. */
export async function pixelsOf(page: Page, selector = '#view') {
  await nextFrames(page);
  const { width, height, encoded } = await page.locator(selector).evaluate((canvas: HTMLCanvasElement) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const bytes = new Uint8Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    let text = '';
    for (let at = 0; at < bytes.length; at += 8192)
      text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return { width: canvas.width, height: canvas.height, encoded: btoa(text) };
  });
  const bytes = Buffer.from(encoded, 'base64');
  const colourAt = (x, y) => [...bytes.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
  return {
    width,
    height,
    bytes,
    colourAt,
    brightnessAt: (x, y) => Math.max(...colourAt(Math.round(x), Math.round(y))),
    count(matches: (red, green, blue) => boolean) {
      let count = 0;
      for (let at = 0; at < bytes.length; at += 4)
        if (matches(bytes[at], bytes[at + 1], bytes[at + 2])) count++;
      return count;
    },
  };
}

export const isOrange = (red, green, blue) => red > 170 && green > 90 && green < 180 && blue < 70;
export const isLit = (red, green, blue) => Math.max(red, green, blue) > 100;

/** Counts WebGL frames, draw calls and live buffers in `window.gl`. Call it before the page loads. */
export function countDrawing(page: Page) {
  return page.addInitScript(() => {
    const counts = { clear: 0, draw: 0, createBuffer: 0, deleteBuffer: 0 };
    window.gl = counts;
    const methods = WebGL2RenderingContext.prototype;
    const names = [
      'clear',
      'createBuffer',
      'deleteBuffer',
      'drawArrays',
      'drawElements',
      'drawArraysInstanced',
      'drawElementsInstanced',
    ];
    for (const name of names) {
      const original = methods[name];
      methods[name] = function (...values) {
        counts[name.startsWith('draw') ? 'draw' : name]++;
        return original.apply(this, values);
      };
    }
  });
}
