// Feeds a parser seeded mutations of good inputs. Each must load or be refused: any other error is a fault.
import { readdirSync } from 'node:fs';
import { createContext, Script } from 'node:vm';
import { Random } from '../../src/generate/random.ts';
import { Refusal } from '../../src/maze/refusal.ts';
import { mutate } from './mutate.ts';

/** Each file in targets/ exports one of these as `target`. */
export interface Target {
  samples(): (string | Uint8Array)[];
  /** Must be synchronous, so that a hang can be stopped. It should use what it loads, as the product would. */
  load(input: Uint8Array): unknown;
}

interface Fault {
  readonly run: number;
  readonly input: Uint8Array;
  readonly error: unknown;
}

const MAX_MILLISECONDS = 5000;
const MAX_FAULTS = 10;
const CALL = new Script('call()');

export const TARGET_NAMES = readdirSync(new URL('targets', import.meta.url)).map((file) =>
  file.replace(/\.ts$/, ''),
);

export async function loadTarget(name: string): Promise<Target> {
  return (await import(`./targets/${name}.ts`)).target;
}

export function fuzz(
  target: Target,
  { runs, seed = '1', maxMegabytes = Infinity }: { runs: number; seed?: string; maxMegabytes?: number },
) {
  const samples = target.samples().map((sample) => Buffer.from(sample));
  const random = new Random(seed);
  const context = createContext();
  const result = { loaded: 0, refused: 0, faults: [] as Fault[] };
  for (let run = 0; run < runs && result.faults.length < MAX_FAULTS; run++) {
    const input = mutate(samples[run % samples.length], random.pick(samples), random);
    try {
      context.call = () => target.load(input);
      CALL.runInContext(context, { timeout: MAX_MILLISECONDS });
      result.loaded++;
    } catch (error) {
      if (error instanceof Refusal) result.refused++;
      else result.faults.push({ run, input, error });
    }
    if (process.resourceUsage().maxRSS > maxMegabytes * 1024) {
      result.faults.push({ run, input, error: new Error(`Memory passed ${maxMegabytes} MB.`) });
      break;
    }
  }
  return result;
}
