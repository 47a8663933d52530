// Black walls on white, with a green start and red goals.
import { encode } from 'fast-png';
import { COMPASS } from '../../maze/heading.ts';
import { joinChunks, splitChunks } from '../picture/png-chunks.ts';
import { pixelsAlong, type Stamp, stampChunk } from '../picture/stamp.ts';
import { LOOK, type Plan } from './plan.ts';

const PALETTE = [
  [255, 255, 255],
  [0, 0, 0],
  [60, 220, 100],
  [255, 110, 110],
];
/** A large maze gets smaller cells, to keep its picture within about this many pixels a side. */
const COMFORTABLE_SIDE = 4096;

export function writePng({ floor, looks }: Plan): Uint8Array {
  const { width, height } = floor;
  const room = Math.floor(COMFORTABLE_SIDE / Math.max(width, height));
  const wall = floor.walls === 'block' ? 0 : 1 + Number(room >= 16);
  const cell = Math.max(1, Math.min(wall > 0 ? 14 : 10, room - wall));
  const stamp: Stamp = { width, height, cell, wall };
  const [across, down] = [pixelsAlong(width, stamp), pixelsAlong(height, stamp)];
  const data = new Uint8Array(across * down).fill(LOOK.rock);
  const paint = (left: number, top: number, length: number, rows: number, look: number): void => {
    for (let y = top; y < top + rows; y++) {
      for (let x = left; x < left + length; x++) data[y * across + x] = look;
    }
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [left, top] = [pixelsAlong(x, stamp), pixelsAlong(y, stamp)];
      paint(left, top, cell, cell, looks[y * width + x]);
      if (floor.exitsAt(x, y) & COMPASS.N.bit) paint(left, top - wall, cell, wall, LOOK.open);
      if (floor.exitsAt(x, y) & COMPASS.W.bit) paint(left - wall, top, wall, cell, LOOK.open);
    }
  }
  const [header, ...rest] = splitChunks(
    encode({ width: across, height: down, data, channels: 1, palette: PALETTE }),
  );
  return joinChunks([header, stampChunk(stamp), ...rest]);
}
