// What a suite is written against. The runner owns flags, contexts, progress, failures and reports.
import type { Context } from '@upsweep/core';
import type { Peers } from '../peers/registry';
import type { Figures, Measurement, RowId } from '../results/types';
import type { Options } from './options';

/** A backend that opened. */
export interface Rig {
  readonly name: 'cuda' | 'webgpu' | 'cpu';
  /** Whether it is an emulated GPU, which calls for small default sizes. */
  readonly software: boolean;
  /** Read it anew in each row: the runner replaces a context whose device was lost. */
  readonly ctx: Context;
}

export interface Bench {
  readonly options: Options;
  /** The backends that were asked for and opened. */
  readonly rigs: readonly Rig[];
  readonly peers: Peers;
  /**
   * Measures and records one row, unless `--rows` leaves it out. `measure` checks its result before it times anything.
   * If it throws, the row has failed (or is skipped, for a `Skip`), and the suite goes on.
   */
  row(id: RowId, measure: () => Promise<Figures>): Promise<Measurement | undefined>;
}

export interface Suite {
  readonly name: string;
  /** One line for `--help`. */
  readonly summary: string;
  run(bench: Bench): Promise<void>;
}

/** Thrown by a row that does not apply to this machine or these flags. */
export class Skip extends Error {}
