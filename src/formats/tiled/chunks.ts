// An infinite map keeps each layer in chunks, which may lie anywhere, left of 0 and above it too.
import type { Cell } from '../../maze/pose.ts';
import { checkBytes, checkSides } from '../limits.ts';
import { refusal } from '../messages.ts';
import type { TiledLayer } from './schema.ts';
import { type Patch, tilesIn } from './tiles.ts';

/** Filling the space between chunks that lie far apart would cost far more than the file's size. */
const MAX_SPREAD = 64;

/** The smallest patch that holds the layer's tiles and the marks. */
export function joinChunks(layer: TiledLayer, marks: readonly Cell[]): Patch {
  const given = layer.chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  checkBytes(given * 4);
  const chunks = layer.chunks.map((chunk) => ({ ...chunk, tiles: tilesIn(layer, chunk) }));
  const eachTile = (visit: (x: number, y: number, tile: number) => void): void => {
    for (const { x, y, width, tiles } of chunks) {
      tiles.forEach((tile, index) => {
        if (tile) visit(x + (index % width), y + Math.floor(index / width), tile);
      });
    }
  };

  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (x: number, y: number): void => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  };
  eachTile(include);
  if (left === Infinity) throw refusal('notAMaze');
  for (const { x, y } of marks) include(x, y);
  const [width, height] = [right - left + 1, bottom - top + 1];
  checkSides(width, height);
  if (!(width * height <= given * MAX_SPREAD)) throw refusal('notAMaze');
  checkBytes(width * height * 4);
  const tiles = new Uint32Array(width * height);
  eachTile((x, y, tile) => {
    tiles[(y - top) * width + x - left] = tile;
  });
  return { x: left, y: top, width, height, tiles };
}
