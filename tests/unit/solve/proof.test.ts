import { expect, test } from 'vitest';
import { prove } from '../../../src/solve/proof.ts';
import { draw } from '../../support/draw.ts';
import { hallOfKeys, naiveVerdict, randomDungeon } from './naive.ts';

const LEGEND = {
  k: { kind: 'key', key: 'sun' },
  L: { kind: 'locked', key: 'sun' },
  O: { kind: 'one-way', heading: 'E' },
  c: { kind: 'chute', to: { floor: 1, x: 0, y: 0 } },
};

const proofOf = (...drawings) => prove(draw(drawings, LEGEND));
const fatal = (x, y, heading) => ({ verdict: 'can-get-stuck', fatalSteps: [{ from: { x, y, heading } }] });

test('a key before its door is sound', () => {
  expect(proofOf('+-+-+-+\n|k >LG|\n+-+-+-+')).toEqual({ verdict: 'sound', fatalSteps: [], unreachable: [] });
});

test('a key behind its own door cannot be won', () => {
  const { verdict, unreachable } = proofOf('+-+-+-+\n|>Lk G|\n+-+-+-+');
  expect(verdict).toBe('unwinnable');
  expect(unreachable.flatMap(({ cells }) => [...cells])).toEqual([1, 2]);
});

test('a chute into a sealed room is a fatal step', () => {
  expect(proofOf('c>G', '..')).toMatchObject(fatal(1, 0, 'W'));
  expect(proofOf('c>G', '.G').verdict).toBe('sound');
});

test('a one-way door that strands a key is a fatal step', () => {
  expect(proofOf('+-+-+-+-+\n|k >O.LG|\n+-+-+-+-+')).toMatchObject(fatal(1, 0, 'E'));
});

test('a key spent on the wrong door is a fatal step', () => {
  expect(proofOf('+-+-+-+-+\n|.L> kLG|\n+-+-+-+-+')).toMatchObject(fatal(1, 0, 'W'));
});

test('a key can be spent on a door that is never walked through', () => {
  const drawing = `
    +-+-+-+-+
    |> kO.LG|
    +-+L+-+-+
    |#|G|#|#|
    +-+-+-+-+`;
  expect(proofOf(drawing)).toMatchObject(fatal(1, 0, 'E'));
});

test('with every door and feature, the verdict is that of a naive search', () => {
  const verdicts = new Set();
  for (let seed = 0; seed < 500; seed++) {
    const dungeon = randomDungeon(seed);
    const { verdict } = prove(dungeon);
    expect(verdict, `seed ${seed}`).toBe(naiveVerdict(dungeon));
    verdicts.add(verdict);
  }
  expect(verdicts.size).toBe(3);
});

test('with too many combinations of keys, the proof gives up and claims nothing', () => {
  expect(prove(hallOfKeys(12, 12, 60), 5000)).toEqual({
    verdict: 'too-large',
    fatalSteps: [],
    unreachable: [],
  });
});
