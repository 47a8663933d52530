// Takes the README's picture by playing the built game.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from './find-browser.mjs';

const ADDRESS = '?mode=crawl&seed=57&lang=en';
/** To the ogre's room, past its gem, and round to face it. */
const KEYS = 'wwdwwwdwxwdwdwwawxwawdwwwdwxwawwwwwdwdwawawdwwwwwdwa';

const server = await preview({ logLevel: 'silent', preview: { port: 4177 } });
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  await page.goto(server.resolvedUrls.local[0] + ADDRESS);
  await page.getByRole('button', { name: /Settings/ }).click();
  await page.keyboard.type(KEYS);
  await page.getByRole('meter', { name: 'ogre' }).waitFor();
  await page.waitForFunction(() => !document.querySelector('.lil-transition, #impacts > *, #callouts > *'));
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await browser.close();
  await server.close();
}
