import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { inspectMaze } from '../../../src/formats/read.ts';
import { MARKED, ROWS, redrawn, warnings } from './reading.ts';

const tiles = (wall, floor) => [...ROWS.join('')].map((symbol) => (symbol === '#' ? wall : floor));
const bytes = Buffer.from(Uint32Array.from(tiles(5, 0)).buffer);
const csv = (numbers = tiles(5, 0)) => `<data encoding="csv">${numbers}</data>`;
const packed = (compression, data) =>
  `<data encoding="base64" compression="${compression}">\n ${data.toString('base64')}\n</data>`;
const layer = (name, data = csv()) => `<layer name="${name}" width="13" height="7">${data}</layer>`;
const MARKS =
  '<objectgroup><object name="start" x="24" y="24"/><object name="goal" x="152" y="88"/></objectgroup>';
const map = (content, marks = MARKS) =>
  `<?xml version="1.0"?>\n<map orientation="orthogonal" width="13" height="7" tilewidth="16" tileheight="16">${content}${marks}</map>`;
const GROUND = layer('Ground', csv(tiles(1, 1)));

test.each([
  ['plain base64', map(layer('Walls', packed('', bytes)))],
  ['gzip', map(layer('Collision', packed('gzip', gzipSync(bytes))) + GROUND)],
  [
    'an element for each tile',
    map(layer('x', `<data>${tiles('<tile gid="5"/>', '<tile/>').join('')}</data>`)),
  ],
  ['flipped tiles', map(layer('Walls', csv(tiles(0xa000_0005, 0x9000_0000))))],
  ['one layer in which the floor is tiled too', map(layer('Tile Layer 1', csv(tiles(2, 3))))],
  ['layers in groups', map(`<group name="a">${GROUND}<group name="b">${layer('walls')}</group></group>`)],
  ['objects in a tileset', map(`<tileset><tile id="0">${MARKS}</tile></tileset>${layer('Walls')}`)],
  [
    'a tile object, a rectangle, classes and offsets',
    map(
      layer('Walls'),
      '<group offsetx="16"><objectgroup offsety="-16"><object class="Start" gid="9" x="0" y="48" width="16" height="16"/><object type="goal" x="127.5" y="95.5" width="16" height="16"/></objectgroup></group>',
    ),
  ],
])('a Tiled map reads the same with %s', (_, file) => {
  expect(redrawn(file)).toBe(MARKED);
});

test('where no layer is named for walls, the person chooses one', () => {
  const file = map(GROUND + layer('Hedges'));
  expect(() => inspectMaze(file)).toThrow(/"Ground" "Hedges".*--layer/);
  expect(inspectMaze(file, { layer: 'hedges' }).layer).toEqual({
    among: ['Ground', 'Hedges'],
    chosen: ['Hedges'],
  });
  expect(() => inspectMaze(file, { layer: 'Trees' })).toThrow(/"Trees", but the layers are/);
  expect(warnings(MARKED, { layer: 'Trees' })).toMatch(/--layer has no effect/);
});

test.each([
  [map(layer('Walls')).replace('orthogonal', 'hexagonal'), /hexagonal maps are not supported/],
  [map(layer('Walls')).replace('<map ', '<map infinite="1" '), /infinite maps/],
  [map(layer('Walls', packed('zstd', bytes))), /zstd/],
  [map(`${GROUND}<objectgroup name="Collision"/>`), /drawn as objects/],
  [map(layer('Walls', csv([1, 2, 3]))), /"Walls" is damaged/],
  [map(layer('Walls', packed('zlib', deflateSync(Buffer.alloc(2 ** 20))))), /"Walls" is damaged/],
  [
    map(layer('Walls', packed('zlib', deflateSync(bytes)))).replace(
      'width="13" height="7"',
      'width="8000" height="8000"',
    ),
    /128 MB/,
  ],
  [map(layer('Walls')).replace('width="13"', 'width="9000"'), /8192/],
  [map(layer('Walls')).replace('tilewidth="16"', 'tilewidth="0"'), /tilewidth/],
  [map(layer('Walls')).slice(0, -20), /XML is damaged or cut short at line 2/],
  [map('<group>'.repeat(1000)), /nested too deeply/],
  [map(layer('Walls') + MARKS), /two starts/],
])('a Tiled map that cannot be read says why: %#', (file, cause) => {
  expect(() => inspectMaze(file)).toThrow(cause);
});
