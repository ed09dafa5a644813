// How the runner talks to a peer in another process: one line of JSON each way.
// A peer greets with a `Greeting`, then answers each `Request` with a `Reply`, until its input ends.
import type { Effort } from '../base/timing';
import type { KeyPattern } from '../work/columns/keys';
import type { Task } from '../work/task';

export type Greeting = { readonly description: string } | { readonly problem: string };

/** Flat but for its last field, so that the C++ harness needs no JSON library. Files lie in the peer's working folder. */
export interface Request extends Effort {
  /** Such as `reduce sum`, `reduce-axis sum`, `pool2d max`, `segments sum`, `sort pairs`, `copy` or `upload`. */
  readonly work: string;
  readonly dtype: 'f32' | 'f64' | 'u32' | 'u8';
  readonly length: number;
  /** The spread of an input of `Keys`, or of the groups or indices, with their levels and order. Else it is empty. */
  readonly keys: NonNullable<KeyPattern['spread']> | '';
  readonly levels: number;
  readonly sorted: 0 | 1;
  /** Any other input is this file's items, repeated, with `peak` at `peakAt` unless that is -1. */
  readonly block: string;
  readonly peakAt: number;
  readonly peak: number;
  readonly threshold: number;
  readonly alpha: number;
  readonly window: number;
  readonly stride: number;
  readonly rows: number;
  readonly columns: number;
  readonly axis: number;
  readonly k: number;
  readonly bins: number;
  /** A file with the `u32` offsets of one repetition of the segments, and how many segments there are in all. */
  readonly pattern: string;
  readonly segments: number;
  /** The items of the result that the runner will check. For `argmax`, the result is the index. */
  readonly probes: readonly number[];
  /** From this, a peer in JS makes the inputs with the runner's own code. */
  readonly task: Task;
}

/** The probed items, and the milliseconds of one call in each batch. A peer with no such call gives `{}`. */
export interface Reply {
  readonly values?: readonly (number | null)[];
  readonly times?: readonly number[];
  readonly problem?: string;
}
