import { setImmediate } from 'node:timers/promises';
import { generateMaze } from '../../src/generate/maze.ts';
import { WALL_KINDS } from '../../src/maze/floor.ts';
import type { Row } from './row.ts';

const SIDE = 1001;
const FLOORS = 8;

export async function rows(): Promise<Row[]> {
  const table: Row[] = [];
  // Kept to the end, so that nothing measured is freed in the middle of a later measurement.
  const kept = [];
  for (const walls of WALL_KINDS) {
    const before = await bytesInUse();
    for (let seed = 0; seed < FLOORS; seed++)
      kept.push(generateMaze({ width: SIDE, height: SIDE, walls, seed }));
    const bytes = ((await bytesInUse()) - before) / (FLOORS * SIDE * SIDE);
    table.push({
      measure: `A floor's memory at ${SIDE}×${SIDE}, ${walls} walls`,
      ours: `${bytes.toFixed(2)} bytes a cell`,
      baseline: '',
      target: '≤ 4 bytes a cell',
      met: bytes <= 4,
    });
  }
  return table;
}

async function bytesInUse(): Promise<number> {
  if (!globalThis.gc) throw new Error('Measuring memory needs node --expose-gc, which npm run bench gives.');
  // Buffers are given back a little after the collection that finds them dead.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await setImmediate();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
