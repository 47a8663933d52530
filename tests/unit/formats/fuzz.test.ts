import { expect, test } from 'vitest';
import { fuzz, loadTarget, TARGET_NAMES } from '../../fuzz/fuzz.ts';

test.each(TARGET_NAMES)('damaged %s load or are refused', { timeout: 30_000 }, async (name) => {
  const { loaded, faults } = fuzz(await loadTarget(name), { runs: 200 });
  expect(faults).toEqual([]);
  expect(loaded).toBeGreaterThan(0);
});

test('the fuzzer reports an error that is no refusal', () => {
  const { faults } = fuzz(
    { samples: () => ['[1]'], load: (input) => JSON.parse(input.toString()) },
    { runs: 20 },
  );
  expect(faults[0].error).toBeInstanceOf(SyntaxError);
});
