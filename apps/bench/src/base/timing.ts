// The one clock: queue a batch of calls, wait for the device, and divide the wall time by their number.
import type { Timing } from '../results/types';

/** How long to measure. The peers in other processes and languages get the same numbers. */
export interface Effort {
  /** A batch lasts at least about this long, so that the wait at its end hardly counts. */
  readonly batchMs: number;
  readonly samples: number;
  /** Slow work stops early, once it has taken this long and given a sample. */
  readonly budgetMs: number;
}

export const THOROUGH: Effort = { batchMs: 12, samples: 7, budgetMs: 300 };
export const QUICK: Effort = { batchMs: 4, samples: 5, budgetMs: 120 };

const MAX_BATCH = 4096;

export function summarize(samples: readonly number[]): Timing {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return {
    median: (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2,
    min: sorted[0]!,
    max: sorted.at(-1)!,
    samples: sorted.length,
  };
}

/**
 * Times work that has run once already. `run` does or queues one call, and is awaited only if it returns a promise.
 * `wait` waits for what was queued.
 */
export async function time(run: () => unknown, wait?: () => unknown, effort: Effort = QUICK): Promise<Timing> {
  return summarize(await sampleTimes(run, wait, effort));
}

/** For short calls whose time is JS: a first round, which is dropped, lets the JIT compiler finish. */
export async function timeWhenHot(run: () => unknown, wait?: () => unknown, effort: Effort = QUICK): Promise<Timing> {
  const first = await time(run, wait, effort);
  return first.median < effort.batchMs ? time(run, wait, effort) : first;
}

/** The time of one call in each batch. The CUB harness and the Python peers repeat this loop. */
export async function sampleTimes(
  run: () => unknown,
  wait: (() => unknown) | undefined,
  effort: Effort,
): Promise<number[]> {
  const samples: number[] = [];
  const deadline = performance.now() + effort.budgetMs;
  let batch = 1;
  while (samples.length < effort.samples && (samples.length === 0 || performance.now() < deadline)) {
    const start = performance.now();
    for (let call = 0; call < batch; call++) {
      const pending = run();
      if (pending instanceof Promise) await pending;
    }
    await wait?.();
    const elapsed = performance.now() - start;
    if (elapsed >= effort.batchMs / 2 || batch === MAX_BATCH) samples.push(elapsed / batch);
    else batch = Math.min(MAX_BATCH, Math.ceil((batch * effort.batchMs) / Math.max(elapsed, 0.001)));
  }
  return samples;
}
