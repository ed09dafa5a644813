// What the three ways of running kernels have in common.
import type { DeviceArray } from '@upsweep/core';
import type { Notes } from '../experiment';
import type { KernelName } from '../kernels';
import type { Workspace } from '../workspace';

/** The threads in a block of every GPU kernel. */
export const BLOCK = 256;

/** One call of a kernel: its arrays, then its `u32` arguments. */
export interface Launch {
  readonly kernel: KernelName;
  /** Blocks on a GPU, and threads on the CPU. */
  readonly size: number;
  readonly arrays: readonly DeviceArray[];
  readonly numbers?: readonly number[];
  /** CUDA only. Launches that name a stream come last, and overlap with those of other streams. */
  readonly stream?: number;
  /** CUDA only: the blocks in a cluster. */
  readonly cluster?: number;
  /** CUDA only: all blocks run at once, so `size` is cut to as many as the device holds. */
  readonly cooperative?: boolean;
}

export interface Program {
  run(): void | Promise<void>;
  wait(): Promise<void>;
  /** What the last run counted. */
  notes?(): Notes;
}

/** Compiles the kernels of launches that are to run in order. `space` takes over whatever must be released. */
export type Loader = (space: Workspace, launches: readonly Launch[]) => Promise<Program>;

export const blocksFor = (items: number, tile = BLOCK): number => Math.ceil(items / tile);

export function clear(totals: DeviceArray): Launch {
  return { kernel: 'clear', size: blocksFor(totals.length), arrays: [totals], numbers: [totals.length] };
}
