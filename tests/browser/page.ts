// What the browser tests share. Moves are instant unless a test turns reduced motion off.
import { test as base, expect, type Page } from '@playwright/test';
import { formatNative } from '../../src/formats/native.ts';
import type { Action } from '../../src/maze/action.ts';
import type { Dungeon } from '../../src/maze/dungeon.ts';
import { draw } from '../support/draw.ts';

export { expect };

/** Any uncaught error in the page fails the test. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };

export const CLASSIC = '?mode=explore&maze=classic';

/** Opens the page and waits until all of it has loaded. */
export async function open(page: Page, address = '') {
  await page.goto(`./${address}`);
  await page.locator('.lil-root').waitFor({ state: 'attached' });
  await page.locator('.screen.curtain').waitFor({ state: 'detached' });
}

/** Such as "0:4,4 N". */
export function poseOf(page: Page): Promise<string> {
  return page
    .locator('#position')
    .evaluate(({ dataset: { floor, x, y, heading } }) => `${floor}:${x},${y} ${heading}`);
}

export async function expectPose(page: Page, pose: string) {
  await expect.poll(() => poseOf(page)).toBe(pose);
}

export async function expectStatus(page: Page, status: string) {
  await expect(page.locator('body')).toHaveAttribute('data-status', status);
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

const KEYS = {
  forward: 'ArrowUp',
  back: 'ArrowDown',
  turnLeft: 'ArrowLeft',
  turnRight: 'ArrowRight',
  turnAround: 'KeyX',
  strafeLeft: 'KeyQ',
  strafeRight: 'KeyE',
  use: 'KeyF',
  wait: 'KeyZ',
  drinkPotion: 'Digit1',
  lightFlare: 'Digit2',
  throwBell: 'Digit3',
};

/** Plays actions in first person, by the default keys. */
export function play(page: Page, actions: readonly Action[]) {
  return press(page, ...actions.map((action) => KEYS[action]));
}

export function buttonNamed(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

export function dialog(page: Page, name: string) {
  return page.getByRole('dialog', { name });
}

/** Stores settings before the page loads, unless it has stored its own. */
export async function withSettings(page: Page, settings: object) {
  await page.addInitScript(
    (stored) => {
      if (!localStorage.getItem('wirecrawl.settings')) localStorage.setItem('wirecrawl.settings', stored);
    },
    JSON.stringify({ version: 1, ...settings }),
  );
}

export async function nextFrames(page: Page, count = 2) {
  await page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Plays a dungeon drawn in the test, served as `wirecrawl FILE` would serve it. */
export async function openDungeon(page: Page, dungeon: Dungeon, parameters = '') {
  await page.unroute('**/maze.json');
  await page.route('**/maze.json', (route) => route.fulfill({ body: formatNative(dungeon) }));
  await open(page, `?open=maze.json${parameters}`);
  await expectStatus(page, 'playing');
}

/** Crawls a dungeon drawn as text. */
export function crawl(page: Page, drawing, legend?) {
  return openDungeon(page, draw(drawing, legend), '&mode=crawl');
}

/** A row of the settings panel, with its folder opened. */
export async function panelRow(page: Page, name: string, folder?: string) {
  const title = folder && page.locator('#panel .lil-title').getByText(folder, { exact: true });
  if (title && (await title.getAttribute('aria-expanded')) === 'false') await title.click();
  return page
    .locator('.lil-controller:visible')
    .filter({ has: page.getByText(name, { exact: true }) })
    .first();
}

/** Lets as many frames pass as it takes before a press counts on a screen that the game has just brought up. */
export async function pauseBeforePress(page: Page): Promise<void> {
  await nextFrames(page, 40);
}
