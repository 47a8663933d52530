// What the tests of saves, replays and offline play share.
import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { buttonNamed, expect, press } from './page.ts';

export const poseText = ({ pose: { floor, x, y, heading } }) => `${floor}:${x},${y} ${heading}`;

export const notices = (page: Page) => page.locator('#notices');

export async function openSaves(page: Page) {
  if (!(await page.locator('.screen').count())) await press(page, 'Escape');
  await buttonNamed(page, 'Saves').click();
  await expect(page.getByRole('dialog', { name: 'Saves' })).toBeVisible();
  return page.locator('.saves li');
}

export async function downloadBy(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

export function chooseFile(page: Page, text: string) {
  const file = { name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.locator('input[type=file]').setInputFiles(file);
}

/** Gives the stored snapshots by their runs' ids, after storing those in `changes`. */
export function snapshots(page: Page, changes = {}) {
  return page.evaluate(async (changed) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open('wirecrawl-runs');
    opening.onupgradeneeded = () => opening.result.createObjectStore('snapshots');
    const database = await result(opening);
    const store = database.transaction('snapshots', 'readwrite').objectStore('snapshots');
    for (const [id, snapshot] of Object.entries(changed)) store.put(snapshot, id);
    const [ids, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    return Object.fromEntries(ids.map((id, index) => [id, values[index]]));
  }, changes);
}

export async function expectSnapshots(page: Page, count: number) {
  await expect.poll(async () => Object.keys(await snapshots(page)).length).toBe(count);
}

export function refuseWrites(page: Page) {
  return page.evaluate(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  });
}
