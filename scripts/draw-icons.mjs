// Draws the installed game's PNG icons from public/icon.svg. Run it when that changes.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from './find-browser.mjs';

/** A system may crop a maskable icon to a circle, so its drawing keeps to the middle. */
const ICONS = [
  { name: 'icon-192.png', size: 192, margin: '6%' },
  { name: 'icon-512.png', size: 512, margin: '6%' },
  { name: 'icon-maskable.png', size: 512, margin: '19%' },
];

const folder = new URL('../public/', import.meta.url);
const drawing = readFileSync(new URL('icon.svg', folder), 'utf8');
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const { name, size, margin } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin: ${margin}; background: #000">${drawing}</body>`);
  await page.screenshot({ path: fileURLToPath(new URL(name, folder)) });
}
await browser.close();
