import { readFileSync } from 'node:fs';

export const sample = (name: string) =>
  readFileSync(new URL(`../samples/saves/${name}`, import.meta.url), 'utf8');
