// Makes sure that there is a Chromium for the browser tests.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.mjs';

/** @param {string} announcement @param {string} command */
function install(announcement, command) {
  console.log(`No Chromium found. ${announcement}: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { stdio: 'inherit', shell: true, env });
}

if (!findBrowser() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  install('Installing it on this system', 'apt-get update -qq && apt-get install -y -qq chromium');
}
if (!findBrowser()) install("Downloading Playwright's build", 'npx playwright install chromium');
if (!findBrowser()) {
  console.error(
    'The browser tests need Chromium or Chrome. Install one, or set CHROMIUM_PATH to its program.',
  );
  process.exit(1);
}
