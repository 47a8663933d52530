// Runs `npm ci` unless every package of the lock file is already in place.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

/** @param {string} path */
function readJson(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

const isComplete = Object.entries(readJson('package-lock.json').packages).every(
  ([path, { version, optional }]) =>
    !path || optional || readJson(`${path}/package.json`)?.version === version,
);

if (!isComplete) {
  console.log('Installing packages with npm ci…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', {
    cwd: fileURLToPath(root),
    stdio: 'inherit',
    shell: true,
  });
  process.exit(status ?? 1);
}
