import { Decompress } from 'fflate';
import { joinBytes } from './join.ts';

/** Deflate grows at most about a thousandfold, so one slice cannot overshoot a cap by more than 8 MB. */
const SLICE = 8192;
/** No block is this long. Input that gives nothing for so long lies past the end of the stream. */
const MAX_BARREN_BYTES = 256 * 1024;

/** Unpacks zlib or gzip, and stops as soon as the result passes `cap` bytes. */
export function inflateCapped(packed: Uint8Array, cap: number): Uint8Array | 'too large' | 'damaged' {
  const parts: Uint8Array[] = [];
  let size = 0;
  let barren = 0;
  const stream = new Decompress((part) => {
    if (part.length === 0) return;
    parts.push(part);
    size += part.length;
    barren = 0;
  });
  try {
    for (let offset = 0; offset < packed.length; offset += SLICE) {
      stream.push(packed.subarray(offset, offset + SLICE), offset + SLICE >= packed.length);
      if (size > cap) return 'too large';
      barren += SLICE;
      if (barren > MAX_BARREN_BYTES) return 'damaged';
    }
  } catch {
    return 'damaged';
  }
  return joinBytes(parts);
}
