// What a suite is written against. The runner owns flags, contexts, progress, failures and reports.
import type { DType } from '../base/dtypes';
import type { Rig } from '../base/rig';
import type { Peers } from '../peers/registry';
import type { Figures, Measurement, RowId } from '../results/types';

export const TIMES = ['cold', 'host', 'resident'] as const;
export type Time = (typeof TIMES)[number];

/** The flags that shape what a suite measures. */
export interface Settings {
  readonly size: number | undefined;
  readonly dtype: DType | undefined;
  readonly input: string | undefined;
  /** With none, results are only checked. */
  readonly times: readonly Time[];
}

export interface Bench {
  readonly options: Settings;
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
