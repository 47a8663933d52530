// Points out on the map what the check found.
import type { Floor } from '../../../maze/floor.ts';
import { COMPASS } from '../../../maze/heading.ts';
import { cellsIn } from '../../../render/map/window.ts';
import { type Report, UNREACHABLE } from '../check/report.ts';
import { FINDING_ICONS } from '../symbols.ts';
import { boxOf, paintMarker, type Sheet } from './sheet.ts';

/** Red, green, blue and opacity. */
const UNREACHABLE_TINT = new Uint32Array(Uint8Array.of(255, 74, 110, 56).buffer)[0];

export function paintFindings(sheet: Sheet, report: Report, number: number, floor: Floor): void {
  if (report.hasUnreachable) tintUnreachable(sheet, report.marks[number], floor);
  for (const { kind, floor: on, x, y, heading } of report.findings) {
    if (on !== number) continue;
    const { dx, dy } = heading ? COMPASS[heading] : { dx: 0, dy: 0 };
    paintMarker(sheet, FINDING_ICONS[kind], { x: x + dx / 2, y: y + dy / 2 });
  }
}

/** As a bitmap with at most one sample for each pixel, so that its cost follows the window. */
function tintUnreachable({ context, window }: Sheet, marks: Uint8Array, floor: Floor): void {
  const { left, top, right, bottom } = cellsIn(window, floor);
  const area = { x: left, y: top, width: right - left, height: bottom - top };
  if (area.width <= 0 || area.height <= 0) return;
  const stride = Math.ceil(1 / window.cellSize) | 1;
  const image = new ImageData(Math.ceil(area.width / stride), Math.ceil(area.height / stride));
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = top, at = 0; y < bottom; y += stride) {
    for (let x = left; x < right; x += stride, at++)
      if (marks[y * floor.width + x] & UNREACHABLE) pixels[at] = UNREACHABLE_TINT;
  }
  const bitmap = new OffscreenCanvas(image.width, image.height);
  bitmap.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, ...boxOf(window, area));
}
