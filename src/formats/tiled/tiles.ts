// Unpacks a tile layer into a grid whose symbols are tile numbers.
import { fromBase64 } from '../bytes/base64.ts';
import { inflateCapped } from '../bytes/inflate.ts';
import { checkBytes } from '../limits.ts';
import { refusal } from '../messages.ts';
import { type Grid, gridOfCells } from '../text/grid.ts';
import type { TiledLayer, TiledMap } from './schema.ts';

/** The four highest bits of a tile's number say how it is flipped and turned. */
const TILE_BITS = 0x0fff_ffff;
const MAX_KINDS = 4096;

export function gridOfLayer({ width, height }: TiledMap, layer: TiledLayer): Grid {
  const damaged = (): Error => refusal('tiledLayerDamaged', layer.name.slice(0, 40), width, height);
  const tiles = tilesOf(layer, width * height);
  if (tiles?.length !== width * height) throw damaged();
  const codes = new Map<number, number>();
  const cells = new Uint16Array(tiles.length);
  for (let index = 0; index < cells.length; index++) {
    const tile = tiles[index];
    if (typeof tile !== 'number' || !Number.isInteger(tile)) throw damaged();
    const kind = tile & TILE_BITS;
    if (!codes.has(kind) && codes.set(kind, codes.size).size > MAX_KINDS) throw refusal('notAMaze');
    cells[index] = codes.get(kind) ?? 0;
  }
  return gridOfCells(width, cells, [...codes.keys()].map(String));
}

function tilesOf({ data, encoding, compression }: TiledLayer, count: number): ArrayLike<unknown> | undefined {
  if (typeof data !== 'string') return data;
  if (encoding === 'csv') return numbersIn(data, count);
  if (encoding !== 'base64') {
    if (encoding) throw refusal('tiledPacking', encoding.slice(0, 20));
    return undefined;
  }
  if (!['', 'zlib', 'gzip'].includes(compression)) throw refusal('tiledPacking', compression.slice(0, 20));
  checkBytes(count * 4);
  const packed = fromBase64(data);
  const bytes = packed && compression ? inflateCapped(packed, count * 4) : packed;
  if (typeof bytes !== 'object' || bytes.length !== count * 4) return undefined;
  const view = new DataView(bytes.buffer);
  return new Uint32Array(count).map((_, index) => view.getUint32(index * 4, true));
}

function numbersIn(csv: string, count: number): Uint32Array | undefined {
  if (csv.length < count || /[^\d\s,]/.test(csv)) return undefined;
  const tiles = new Uint32Array(count);
  let found = 0;
  for (const [digits] of csv.matchAll(/\d+/g)) tiles[found++] = Number(digits);
  return found === count ? tiles : undefined;
}
