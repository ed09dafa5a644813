// A target as data, and the words in which the rows are written. Each target is a ratio within one run.
import type { DType } from '../../../base/dtypes';
import type { Rig } from '../../../base/rig';
import type { PeerName } from '../../../peers/registry';
import type { OperatorName } from '../../../work/operators';
import type { Task } from '../../../work/task';
import type { Time } from '../../suite';

type Warm = 'resident' | 'host';

export type Goal =
  /** At least this multiple of a peer's speed: on the row's own work, or on a plain sum. */
  | {
      readonly kind: 'speed';
      readonly peer: PeerName | 'pageable';
      readonly atLeast: number;
      readonly ofSum?: true;
      readonly time?: Warm;
    }
  /** At least this share of a plain copy's bandwidth. */
  | { readonly kind: 'copy'; readonly atLeast: number }
  | { readonly kind: 'either'; readonly goals: readonly Goal[] }
  /** At most this multiple of the time of `TypedArray.set` on as many `f32`. */
  | { readonly kind: 'sets'; readonly time: Warm; readonly atMost: number }
  | { readonly kind: 'latency'; readonly time: Warm; readonly atMostMs: number }
  /** At most this many milliseconds, with nothing cached. */
  | { readonly kind: 'first-call'; readonly atMost: number }
  /** At most this multiple of the input's bytes. */
  | { readonly kind: 'scratch'; readonly atMost: number }
  /** At most this multiple of our own time for another task or length. In `wording`, # stands for the multiple. */
  | {
      readonly kind: 'versus';
      readonly wording: string;
      readonly time: Warm;
      readonly atMost: number;
      readonly task?: Task;
      readonly scale?: number;
    };

export interface TargetRow {
  readonly name: string;
  readonly task: Task;
  readonly goals: readonly Goal[];
  /** In place of a prepared step, times the upload of the input, an awaited sum to a JS number, or a small host call. */
  readonly call?: 'upload' | 'sum-to-host' | 'awaited' | 'synchronous';
  readonly dtype?: DType;
  /** The length, as a multiple of the backend's size. */
  readonly scale?: number;
  /** A length that stays as it is under `--size`. */
  readonly length?: number;
  /** Runs on a CUDA context of its own, which stands for a card with this much shared memory for a block. */
  readonly maxSharedBytes?: number;
  /** The only times that mean something for it. */
  readonly times?: readonly Time[];
}

export type Topic = Record<Rig['name'], readonly TargetRow[]>;

export const SIZES = { gpu: 2 ** 28, cpu: 2 ** 24 };

export const row = (name: string, task: Task, ...goals: Goal[]): TargetRow => ({ name, task, goals });
export const reduceBy = (op: OperatorName): Task => ({ primitive: 'reduce', op });
export const scanBy = (op: OperatorName): Task => ({ primitive: 'scan', op });
export const pool = (op: OperatorName, window: number, more?: Partial<Task>): Task => ({
  primitive: 'pool',
  op,
  window,
  ...more,
});

export const ofPeer = (peer: PeerName, atLeast: number): Goal => ({ kind: 'speed', peer, atLeast });
export const ofCub = (atLeast: number): Goal => ofPeer('cub', atLeast);
export const ofCubSum = (atLeast: number): Goal => ({ kind: 'speed', peer: 'cub', atLeast, ofSum: true });
export const ofCopy = (atLeast: number): Goal => ({ kind: 'copy', atLeast });
export const inSets = (atMost: number, time: Warm = 'resident'): Goal => ({ kind: 'sets', time, atMost });

/** The same row, with its speed targets at a share of theirs. */
export function atShare(share: number, target: TargetRow): TargetRow {
  const goals = target.goals.map((goal) => ('atLeast' in goal ? { ...goal, atLeast: goal.atLeast * share } : goal));
  return { ...target, goals };
}

/** The same row on `f64`. At half the length, it moves as many bytes as on `f32` and fits a WebGPU binding. */
export const onF64 = (target: TargetRow, scale = 1): TargetRow => ({ ...target, dtype: 'f64', scale });
