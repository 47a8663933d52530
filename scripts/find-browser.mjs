import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * Looks in the CHROMIUM_PATH setting, then on PATH, then among Playwright's downloads.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting))
    throw new Error(`CHROMIUM_PATH names ${setting}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return setting || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** How the tests, the benchmark and the screenshot script start the browser. */
export function launchOptions() {
  return { executablePath: findBrowser(), args: ['--enable-unsafe-swiftshader', '--disable-quic'] };
}
