import { expect, test } from 'vitest';
import { KEY_KINDS } from '../../../src/maze/features.ts';
import { checkDungeon, ROUTE_SIDES, UNREACHABLE } from '../../../src/ui/editor/check/report.ts';
import { blankDungeon } from '../../../src/ui/editor/edits/floors.ts';
import { draw } from '../../support/draw.ts';

const corridor = (row, legend) =>
  draw(`${'+-'.repeat((row.length - 1) / 2)}+\n${row}\n${'+-'.repeat((row.length - 1) / 2)}+`, legend);

test('a winnable dungeon has its route marked, and each cut-off area pointed out once', () => {
  const { marks, ...report } = checkDungeon(draw('>.G#..'));
  expect(report).toEqual({
    verdict: 'sound',
    steps: 2,
    findings: [{ kind: 'unreachable', floor: 0, x: 4, y: 0 }],
  });
  expect(
    [...marks[0]].map((mark) => (mark & UNREACHABLE ? 'u' : mark & ROUTE_SIDES ? 'r' : '.')).join(''),
  ).toBe('rrr.uu');
});

test('a dungeon with no goal is told apart from one with no way to it', () => {
  expect([draw('>.'), draw('>#G')].map((dungeon) => checkDungeon(dungeon).verdict)).toEqual([
    'no-goal',
    'unwinnable',
  ]);
});

test('a one-way door into a dead end is pointed out on its side', () => {
  expect(checkDungeon(corridor('|G >O.|', { O: { kind: 'one-way', heading: 'E' } }))).toMatchObject({
    verdict: 'can-get-stuck',
    findings: [{ kind: 'stuck', x: 1, y: 0, heading: 'E' }],
  });
});

test('a chute into a closed cell is one finding, however many ways lead onto it', () => {
  const dungeon = draw(['>..\n.c.\n..G', '.'], { c: { kind: 'chute', to: { floor: 1, x: 0, y: 0 } } });
  expect(checkDungeon(dungeon).findings).toEqual([{ kind: 'stuck', floor: 0, x: 1, y: 1 }]);
});

test('a lock with no key, a teleporter with no target and a blank inscription are pointed out', () => {
  const { findings } = checkDungeon(
    corridor('|> t mLG|', {
      t: { kind: 'teleporter', to: { floor: 3, x: 0, y: 0 } },
      m: { kind: 'message', text: ' ', heading: 'N' },
      L: { kind: 'locked', key: 'moon' },
    }),
  );
  expect(findings.map(({ kind }) => kind)).toEqual(['leadsNowhere', 'blankMessage', 'noKey', 'unreachable']);
});

test('a hall strewn with keys and locks is said to be too large to prove', { timeout: 60_000 }, () => {
  const dungeon = blankDungeon({ width: 40, height: 3 }, 'thin');
  const [floor] = dungeon.floors;
  for (let x = 0; x < 39; x++) {
    const key = KEY_KINDS[x % KEY_KINDS.length];
    floor.setFeature(x, 0, { kind: 'key', key });
    floor.setSide(x, 2, 'E', { kind: 'locked', key });
    floor.setSide(x, 2, 'N', { kind: 'locked', key });
  }
  expect(checkDungeon({ ...dungeon, goals: [{ floor: 0, x: 2, y: 1 }] }).verdict).toBe('too-large');
});
