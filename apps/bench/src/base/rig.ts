import type { Context } from '@upsweep/core';

/** A backend that opened. */
export interface Rig {
  readonly name: 'cuda' | 'webgpu' | 'cpu';
  /** Whether it is an emulated GPU, which calls for small default sizes. */
  readonly software: boolean;
  /** Read it anew in each row: the runner replaces a context whose device was lost. */
  readonly ctx: Context;
}
