// What the bench runner and the docs see of a classic.
import type { Context } from '@upsweep/core';

export type BackendName = 'cpu' | 'webgpu' | 'cuda';

/** Experiments of one family solve one problem, or show one matter. */
export type Family = 'sum' | 'rows' | 'scan' | 'pool' | 'vote' | 'accuracy';

/** What a run showed beside its time, such as `{ additions: 2036, steps: 19 }`. */
export type Notes = Readonly<Record<string, number | string>>;

export interface TrialOptions {
  /** How many threads a CPU kernel gets. The default is one a core, from 2 to 16. */
  readonly threads?: number;
}

/** An experiment with its data on the device and its kernels compiled. */
export interface Trial {
  /** The bytes that must move: input once, output once. */
  readonly bytes: number;
  /** Does or queues one run. If it gives a promise, await that before the next. */
  run(): void | Promise<void>;
  /** Waits for the runs queued so far. */
  wait(): Promise<void>;
  /** Runs, and holds the result against a plain loop. Rejects if they differ. */
  verify(): Promise<Notes>;
  dispose(): Promise<void>;
}

/** One algorithm on one backend. */
export interface Experiment {
  /** Such as `kogge-stone` or `coarsened-8`. No other has the same name, family and backend. */
  readonly name: string;
  readonly family: Family;
  readonly backend: BackendName;
  /** One line on what it does. */
  readonly summary: string;
  readonly dtype: 'u32' | 'f32' | 'f16';
  /** The kernels that it runs; for Upsweep's own entry, the call. */
  readonly source: string;
  readonly language: 'js' | 'wgsl' | 'cuda';
  /** The lengths worth a sweep. Any other works too. */
  readonly lengths: readonly number[];
  /**
   * Makes `length` items of seeded data, on a context of the experiment's backend. Rejects with the code
   * `unsupported` if the device lacks what the kernels need.
   */
  prepare(ctx: Context, length: number, options?: TrialOptions): Promise<Trial>;
}
