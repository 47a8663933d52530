// npm run fuzz -- [TARGET...] [--runs N] [--seed S]
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fuzz, loadTarget, TARGET_NAMES } from './fuzz.ts';

const MAX_MEGABYTES = 1024;
const FOLDER = 'test-results/fuzz';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '100000' }, seed: { type: 'string', default: '1' } },
});

for (const name of positionals.length > 0 ? positionals : TARGET_NAMES) {
  const { loaded, refused, faults } = fuzz(await loadTarget(name), {
    runs: Number(values.runs),
    seed: values.seed,
    maxMegabytes: MAX_MEGABYTES,
  });
  console.log(`${name}: ${loaded} loaded, ${refused} refused, ${faults.length} faults`);
  for (const { run, input, error } of faults) {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(`${FOLDER}/${name}-${run}`, input);
    console.error(`${FOLDER}/${name}-${run}`, error);
    process.exitCode = 1;
  }
}
