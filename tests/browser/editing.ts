// Works the editor. A whole number is the middle of a cell, so 2.5 is the line between 2 and 3.
import type { Page } from '@playwright/test';
import { dungeonFromJson } from '../../src/formats/native.ts';
import { floorToRows } from '../../src/formats/native-rows.ts';
import { buttonNamed, expect, nextFrames, open } from './page.ts';
import { downloadBy } from './runs.ts';

export const mapOf = (page: Page) => page.locator('.board canvas[data-cell-size]');

export async function openEditor(page: Page) {
  await open(page);
  await buttonNamed(page, 'Editor').click();
  await expect(mapOf(page)).toBeVisible();
}

export async function click(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await buttonNamed(page, name).click();
}

function pixelOf(page: Page, cell: number[]) {
  return mapOf(page).evaluate((map, [x, y]) => {
    const [left, top, size] = [map.dataset.left, map.dataset.top, map.dataset.cellSize].map(Number);
    const box = map.getBoundingClientRect();
    return { x: box.left + (x + 0.5 - left) * size, y: box.top + (y + 0.5 - top) * size };
  }, cell);
}

export async function drag(page: Page, cells: number[][], button: 'left' | 'right' | 'middle' = 'left') {
  const pixels = await Promise.all(cells.map((cell) => pixelOf(page, cell)));
  for (const [index, { x, y }] of pixels.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}

/** Each finger passes through its own cells, all in step. */
export async function touch(page: Page, ...fingers: number[][][]) {
  const paths = await Promise.all(
    fingers.map((cells) => Promise.all(cells.map((cell) => pixelOf(page, cell)))),
  );
  const devtools = await page.context().newCDPSession(page);
  for (const moment of paths[0].keys()) {
    const touchPoints = paths.map((path, id) => ({ ...path[moment], id }));
    await devtools.send('Input.dispatchTouchEvent', {
      type: moment === 0 ? 'touchStart' : 'touchMove',
      touchPoints,
    });
    await nextFrames(page);
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export async function expectVerdict(page: Page, words: string | RegExp) {
  await expect(page.locator('.verdict[aria-busy="false"]')).toHaveText(words);
}

export async function expectStored(page: Page) {
  await expect(page.locator('[data-storage]')).toHaveAttribute('data-storage', 'stored');
}

/** The text of the open dungeon's file. */
export async function exported(page: Page) {
  await expect(mapOf(page)).toBeVisible();
  await mapOf(page).press('Control+s');
  const { text } = await downloadBy(buttonNamed(page, 'Download'));
  await click(page, 'Close');
  return text;
}

/** The top left corner of the first floor, as text. */
export async function cornerOf(page: Page, width: number, height: number) {
  const [floor] = dungeonFromJson(JSON.parse(await exported(page))).floors;
  return floorToRows(floor)
    .slice(0, height)
    .map((row) => row.slice(0, width));
}

export async function copiedLink(page: Page) {
  await click(page, 'Copy link');
  await expect(page.locator('#notices')).toContainText('The link is copied.');
  return page.evaluate(() => navigator.clipboard.readText());
}
