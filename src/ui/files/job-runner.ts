import { Refusal } from '../../maze/refusal.ts';
import type { Answer, Jobs } from './jobs.ts';

type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

/** Has a worker read and write files, one job at a time, so that the page never freezes. */
export class JobRunner {
  private worker: Worker | undefined;
  private abandon: (() => void) | undefined;

  /** Gives undefined if the job is stopped, or another takes its place. */
  run<Job extends keyof Jobs>(job: Job, ...values: Parameters<Jobs[Job]>): Promise<Result<Job> | undefined> {
    if (this.abandon) this.stop();
    this.worker ??= new Worker(new URL('./files.worker.ts', import.meta.url), { type: 'module' });
    const { worker } = this;
    return new Promise((resolve, reject) => {
      this.abandon = () => resolve(undefined);
      worker.onerror = (event) => {
        reject(new Error(event.message));
        this.stop();
      };
      worker.onmessage = ({ data }: MessageEvent<Answer<Result<Job>>>) => {
        this.abandon = undefined;
        if ('result' in data) resolve(data.result);
        else reject('refusal' in data ? new Refusal(data.refusal) : new Error(data.fault));
      };
      worker.postMessage([job, values]);
    });
  }

  stop(): void {
    this.worker?.terminate();
    this.abandon?.();
    this.worker = this.abandon = undefined;
  }
}
