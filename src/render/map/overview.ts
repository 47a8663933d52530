import { COMPASS } from '../../maze/heading.ts';
import type { Chart } from './chart.ts';
import type { MapColours } from './colours.ts';
import { cellsIn, type MapWindow, pixelOf } from './window.ts';

/** Paints a floor from far away, as a bitmap with at most one sample for each pixel of the window. */
export function paintOverview(
  context: CanvasRenderingContext2D,
  chart: Chart,
  window: MapWindow,
  colours: MapColours,
): void {
  const floor = chart.dungeon.floors[chart.floor];
  const { left, top, right, bottom } = cellsIn(window, floor);
  if (right <= left || bottom <= top) return;
  // An odd stride, because a block maze has rock on every other row and column.
  const stride = Math.ceil(1 / window.cellSize) | 1;
  const grain = floor.walls === 'thin' ? 2 : 1;
  const [columns, rows] = [Math.ceil((right - left) / stride), Math.ceil((bottom - top) / stride)];
  const image = new ImageData(columns * grain, rows * grain);
  const pixels = new Uint32Array(image.data.buffer);
  const [wall, path, route] = [colours.wall, colours.path, colours.route].map(pixelValueOf);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const place = { floor: chart.floor, x: left + column * stride, y: top + row * stride };
      if (!chart.isKnown(place)) continue;
      const at = (row * image.width + column) * grain;
      const ground = chart.routeAt?.(place) ? route : path;
      pixels[at] = floor.isSolid(place.x, place.y) ? wall : ground;
      if (grain === 1) continue;
      const exits = floor.exitsAt(place.x, place.y);
      pixels[at + 1] = exits & COMPASS.E.bit ? ground : wall;
      pixels[at + image.width] = exits & COMPASS.S.bit ? ground : wall;
      pixels[at + image.width + 1] = exits & COMPASS.E.bit && exits & COMPASS.S.bit ? path : wall;
    }
  }
  const bitmap = new OffscreenCanvas(image.width, image.height);
  bitmap.getContext('2d')?.putImageData(image, 0, 0);
  const corner = pixelOf(window, { x: left, y: top });
  context.imageSmoothingEnabled = window.cellSize < 2 * grain;
  context.drawImage(
    bitmap,
    corner.x,
    corner.y,
    (right - left) * window.cellSize,
    (bottom - top) * window.cellSize,
  );
}

/** From #rrggbb to the four bytes of an opaque pixel. */
export function pixelValueOf(colour: string): number {
  const value = Number.parseInt(colour.slice(1), 16);
  return new Uint32Array(Uint8Array.of(value >> 16, value >> 8, value, 255).buffer)[0];
}
