import type { Pose } from '../maze/pose.ts';
import { type Progress, progressAt } from '../maze/progress.ts';

/** Naming a keyring of this many keys and locks takes about as long as one step by the rule. */
const IDS_A_STEP = 8;

/**
 * Numbers the states of keys and locks that a search meets.
 * Nothing else in a run's progress decides where the walker can go.
 */
export class Keyrings {
  /** The work of naming keyrings so far, in steps by the rule. A search counts it against its budget. */
  effort = 0;
  private readonly numbers = new Map<string, number>();
  private readonly samples: Progress[] = [];

  get count(): number {
    return this.samples.length;
  }

  /** `likely` is the keyring that the step began with, which spares the look-up for most steps. */
  numberOf(progress: Progress, likely = 0): number {
    const { pose, keys, taken, unlocked } = progress;
    const sample: Progress | undefined = this.samples[likely];
    if (sample?.taken === taken && sample.unlocked === unlocked) return likely;
    this.effort += (taken.size + unlocked.size) / IDS_A_STEP;
    const name = `${[...taken].sort()} ${[...unlocked].sort()}`;
    let number = this.numbers.get(name);
    if (number === undefined) {
      number = this.samples.push({ ...progressAt(pose), keys, taken, unlocked }) - 1;
      this.numbers.set(name, number);
    }
    return number;
  }

  progressOf(keyring: number, pose: Pose): Progress {
    return { ...this.samples[keyring], pose };
  }
}
