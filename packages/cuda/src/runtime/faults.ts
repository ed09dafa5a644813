// Sorts the driver's failures into Upsweep's codes, and remembers those that a later call has to report.
import { messageOf, UpsweepError } from '@upsweep/core/backend';

/** After one of these, the driver refuses all further work in the process. */
const STICKY = new Set([
  'ASSERT',
  'CONTAINED',
  'CONTEXT_IS_DESTROYED',
  'DEINITIALIZED',
  'ECC_UNCORRECTABLE',
  'EXTERNAL_DEVICE',
  'HARDWARE_STACK_ERROR',
  'ILLEGAL_ADDRESS',
  'ILLEGAL_INSTRUCTION',
  'INVALID_ADDRESS_SPACE',
  'INVALID_PC',
  'LAUNCH_FAILED',
  'LAUNCH_TIMEOUT',
  'MISALIGNED_ADDRESS',
  'MPS_CLIENT_TERMINATED',
  'NVLINK_UNCORRECTABLE',
  'TENSOR_MEMORY_LEAK',
]);

/** The CUDA status behind an error of the addon, less its `CUDA_ERROR_`. */
export function statusOf(error: unknown): string | undefined {
  return /^CUDA_ERROR_(\w+)/.exec(messageOf(error))?.[1];
}

export function isSticky(error: unknown): boolean {
  return STICKY.has(statusOf(error) ?? '');
}

export function outOfMemory(doing: string, cause?: unknown): UpsweepError {
  const remedy = 'Dispose of arrays that are no longer needed, or pass host arrays, which go through in chunks.';
  return new UpsweepError('out-of-memory', `${doing} failed: out of memory. ${remedy}`, { cause });
}

/** The state of one device's health. */
export class Faults {
  #lost: UpsweepError | undefined;
  #unreported: UpsweepError | undefined;

  /** The error to throw for a failure of the addon while `doing` something. */
  explain(error: unknown, doing: string): UpsweepError {
    if (error instanceof UpsweepError) return error;
    if (this.#lost || isSticky(error)) return this.lose(error);
    if (statusOf(error) === 'OUT_OF_MEMORY') return outOfMemory(doing, error);
    return new UpsweepError('internal', `${doing} failed: ${messageOf(error)}.`, { cause: error });
  }

  lose(cause: unknown): UpsweepError {
    const message = `The CUDA device was lost: ${messageOf(cause)}. Restart the process to use it again.`;
    return (this.#lost ??= new UpsweepError('device-lost', message, { cause }));
  }

  /** Keeps a failure to queue work, for the next `read` or `sync`. */
  defer(error: unknown, doing: string): void {
    const explained = this.explain(error, doing);
    this.#unreported ??= explained;
  }

  throwIfLost(): void {
    if (this.#lost) throw this.#lost;
  }

  /** Throws what was deferred, once; and the loss of the device, always. */
  report(): void {
    this.throwIfLost();
    const unreported = this.#unreported;
    this.#unreported = undefined;
    if (unreported) throw unreported;
  }
}
