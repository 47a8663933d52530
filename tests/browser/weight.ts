import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { open } from './page.ts';

export const MOST_KILOBYTES = 180;

/** The title, the start of each mode, and the heaviest way in. */
export const ENTRANCES = [
  '',
  '?mode=explore',
  '?mode=time-attack&view=first-person',
  '?mode=crawl',
  '?mode=crawl&lang=ja',
];

/** The gzipped kilobytes of all the script that a fresh page has fetched when it first draws a run. */
export async function scriptBeforeFirstFrame(page: Page, address: string) {
  await page.addInitScript(() => {
    const methods = WebGL2RenderingContext.prototype;
    const { clear } = methods;
    methods.clear = function (mask) {
      if (document.body.dataset.mode)
        window.fetched ??= performance.getEntriesByType('resource').map(({ name }) => name);
      clear.call(this, mask);
    };
  });
  await open(page, address);
  const fetched = await (await page.waitForFunction(() => window.fetched)).jsonValue();
  let bytes = 0;
  for (const script of new Set(fetched.filter((name) => name.endsWith('.js'))))
    bytes += gzipSync(await (await page.request.get(script)).body()).length;
  return bytes / 1000;
}
