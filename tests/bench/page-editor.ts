// What a frame costs while the editor pans and zooms a huge maze.
import { buttonNamed, open } from '../browser/page.ts';
import type { NewPage } from './page.ts';
import type { Row } from './row.ts';

const FRAMES = 40;
/** Pixels a cell, from the whole floor in view to a close look. */
const CELL_SIZES = [0.5, 1, 2, 4, 8, 16, 32];
const FRAME_MS = 1000 / 60;

export async function editorRow(newPage: NewPage, walls: 'block' | 'thin'): Promise<Row> {
  const page = await newPage();
  await open(page, `?mode=explore&size=1001x1001&seed=1&walls=${walls}`);
  await page.keyboard.press('Escape');
  await buttonNamed(page, 'Edit this maze').click();
  await page.locator('.verdict[aria-busy="false"]').waitFor();
  await page.locator('[data-storage="stored"]').waitFor();
  // The page's own processor time, which other work on the machine does not stretch.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async (): Promise<number> =>
    1000 *
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const costs = [];
  for (const cellSize of CELL_SIZES) {
    const before = await busyMs();
    await page.locator('.board canvas').evaluate(panAndZoom, { cellSize, frames: FRAMES });
    costs.push(((await busyMs()) - before) / FRAMES);
  }
  await page.close();
  return {
    measure: `Editor, a frame of panning or zooming 1001×1001 with ${walls} walls, by zoom`,
    ours: `${Math.min(...costs).toFixed(1)} to ${Math.max(...costs).toFixed(1)} ms`,
    baseline: '',
    target: `≤ ${FRAME_MS.toFixed(1)} ms`,
    met: Math.max(...costs) <= FRAME_MS,
  };
}

async function panAndZoom(map: HTMLElement, { cellSize, frames }): Promise<void> {
  const { left, top, width, height } = map.getBoundingClientRect();
  const wheel = (deltaX: number, deltaY: number) =>
    map.dispatchEvent(
      new WheelEvent('wheel', { deltaX, deltaY, clientX: left + width / 2, clientY: top + height / 2 }),
    );
  while (Number(map.dataset.cellSize) < cellSize) wheel(0, -10);
  for (let frame = 0; frame < frames; frame++) {
    const sign = frame & 2 ? 1 : -1;
    wheel(frame & 1 ? sign * 9 : 0, frame & 1 ? 0 : sign * 4);
    await new Promise(requestAnimationFrame);
  }
}
