import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packLink } from '../../../src/formats/link.ts';
import { generateMaze } from '../../../src/generate/maze.ts';
import { draftFromRecord, draftToRecord, labelOf } from '../../../src/ui/editor/drafts/record.ts';
import { dungeonFromLink, dungeonToLink } from '../../../src/ui/share/dungeon-link.ts';
import { furnished } from '../formats/furnished.ts';
import { textOf } from './desk.ts';

const sample = JSON.parse(readFileSync(new URL('../../samples/draft-v1.json', import.meta.url), 'utf8'));

test('a draft of version 1 opens, and is written again as it was', () => {
  const draft = draftFromRecord(sample);
  const { title, revision, savedAt } = labelOf(sample);
  expect([textOf(draft.dungeon), draft.rules, title]).toEqual([
    textOf(furnished()),
    'explore',
    furnished().title,
  ]);
  expect(draftToRecord(draft, revision, savedAt)).toEqual(sample);
});

test.each([
  ['missing', undefined, /not stored in this browser/],
  ['not a record', 'junk', /damaged/],
  ['from a newer version', { ...sample, version: 2 }, /version 2/],
  ['without its dungeon', { version: 1 }, /Wirecrawl/],
])('a draft that is %s is refused by name, and can still be listed', (_, record, cause) => {
  expect(() => draftFromRecord(record)).toThrow(cause);
  expect(labelOf(record).title).toBeTypeOf('string');
});

test('a link holds the whole dungeon', () => {
  expect(textOf(dungeonFromLink(`#${dungeonToLink(furnished())}`))).toBe(textOf(furnished()));
});

test('a link whose checksum is right but that holds no dungeon is refused', () => {
  for (const text of ['{"format":', '[]'])
    expect(() => dungeonFromLink(packLink('dungeon', text))).toThrow(
      expect.objectContaining({ name: 'Refusal' }),
    );
});

test('a maze that is too big for a link says so', () => {
  expect(() => dungeonToLink(generateMaze({ width: 601, height: 601 }))).toThrow(/too big for a link/);
});
