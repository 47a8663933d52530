import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packLink, unpackLink } from '../../../src/formats/link.ts';

const sample = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url), 'utf8');
const link = sample('link-v1.txt').trim();

test('any text comes back from a link that an address leaves as it is', () => {
  fc.assert(
    fc.property(fc.constantFrom('dungeon', 'replay'), fc.string({ unit: 'grapheme' }), (kind, text) => {
      const fragment = packLink(kind, text);
      expect(fragment).toMatch(/^[\w=.-]+[\da-f]$/);
      expect(unpackLink(new URL(`http://localhost/#${fragment}`).hash)).toEqual({ kind, text });
    }),
    { seed: 1 },
  );
});

test('a link of version 1 still opens, even escaped, wrapped or at the end of a sentence', () => {
  const wrapped = `${link.slice(0, 70)}%0A${link.slice(70)}`;
  for (const form of [link, encodeURIComponent(link), wrapped, `${link}).`]) {
    expect(unpackLink(form)).toEqual({ kind: 'dungeon', text: sample('mazes/dungeon-v1.json') });
  }
});

test('a link cut anywhere says that it was cut short', () => {
  for (let length = 'dungeon='.length; length < link.length; length++) {
    expect(() => unpackLink(link.slice(0, length))).toThrow(/cut short/);
  }
});

test('a changed link, a newer link and another kind of fragment each say what they are', () => {
  expect(() => unpackLink(link.slice(0, 40) + link.slice(41))).toThrow(/changed on its way/);
  expect(() => unpackLink(link.replace('=1.', '=2.'))).toThrow(/version 2.*newer/);
  expect(() => unpackLink('#top')).toThrow(/no shared dungeon/);
});

test('a text that is too big for a link is refused', () => {
  const noise = fc.sample(fc.uuid(), { numRuns: 3000, seed: 1 }).join('');
  expect(() => packLink('replay', noise)).toThrow(/as a file/);
});

test('a link that unpacks past the cap is refused', () => {
  const body = `dungeon=1.${deflateSync(new Uint8Array(9 * 2 ** 20)).toString('base64url')}`;
  expect(() => unpackLink(`${body}.${crc32(body).toString(16).padStart(8, '0')}`)).toThrow(/more than 8 MB/);
});
