// A PNG that we write says in a text chunk how it was drawn, so that it reads back with no guess.
// A cell is `cell` pixels wide; on a thin-walled floor a wall of `wall` pixels runs between the cells.
import type { Chunk } from './png-chunks.ts';

export interface Stamp {
  readonly width: number;
  readonly height: number;
  readonly cell: number;
  readonly wall: number;
}

const FORM = /^Wirecrawl\0version=1 size=([1-9]\d{0,3})x([1-9]\d{0,3}) cell=([1-9]\d?) wall=(\d)$/;

export function stampChunk({ width, height, cell, wall }: Stamp): Chunk {
  const text = `Wirecrawl\0version=1 size=${width}x${height} cell=${cell} wall=${wall}`;
  return { type: 'tEXt', data: new TextEncoder().encode(text) };
}

export function findStamp(chunks: readonly Chunk[]): Stamp | undefined {
  for (const { type, data } of chunks) {
    const fields = type === 'tEXt' && data.length < 80 && FORM.exec(new TextDecoder().decode(data));
    if (!fields) continue;
    const [width, height, cell, wall] = fields.slice(1).map(Number);
    return { width, height, cell, wall };
  }
  return undefined;
}

export function pixelsAlong(cells: number, { cell, wall }: Stamp): number {
  return cells * (cell + wall) + wall;
}
