// Chromium is made to behave here as other browsers are known to.
import { CLASSIC, expect, expectPose, open, press, test } from './page.ts';
import { notices } from './runs.ts';

test('an address that is refused, as Safari refuses a flood of them, is shown later', async ({ page }) => {
  await open(page, CLASSIC);
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException('Too often.', 'SecurityError');
    };
  });
  await press(page, 'KeyM');
  expect(page.url()).not.toContain('view=top-down');
  await page.evaluate(() => delete history.replaceState);
  await expect(page).toHaveURL(/view=top-down/);
});

test('sound that iOS has interrupted comes back with a step or a touch', async ({ page }) => {
  await page.addInitScript(() => {
    window.resumes = 0;
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'interrupted' });
    AudioContext.prototype.resume = async () => void window.resumes++;
  });
  await open(page, CLASSIC);
  await press(page, 'ArrowUp');
  await expectPose(page, '0:4,3 N');
  expect(await page.evaluate(() => window.resumes)).toBe(1);
  await page.locator('#view').dispatchEvent('pointerup');
  expect(await page.evaluate(() => window.resumes)).toBe(2);
});

test('a second tab is told of the first where a late lock is an AbortError', async ({ page, context }) => {
  await context.addInitScript(() => {
    const { request } = LockManager.prototype;
    LockManager.prototype.request = function (...values) {
      return request.apply(this, values).catch(() => Promise.reject(new DOMException('', 'AbortError')));
    };
  });
  await open(page, CLASSIC);
  await press(page, 'ArrowUp');
  const second = await context.newPage();
  await open(second, CLASSIC);
  await expect(notices(second)).toContainText('open in another tab');
});
