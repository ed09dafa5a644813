/**
 * The CUDA backend of Upsweep, and the means to run kernels of your own on its arrays.
 * @module
 */
import { type BackendPlugin, checkOptions, invalid, show } from '@upsweep/core/backend';
import { openBackend } from './backend';
import { openDevice } from './runtime';
import { TUNING } from './tuning';

export * from './runtime/public';

export interface CudaOptions {
  /**
   * Which card to use, counted as CUDA counts those in `CUDA_VISIBLE_DEVICES`. Default: 0.
   * @example { device: 1 }
   */
  readonly device?: number;
  /**
   * Runs Upsweep's kernels as on a card that gives a block only this much shared memory, from 48 KiB up. It is for
   * trying the plans of smaller cards. Default: all that the card has.
   * @example { maxSharedBytes: 99 * 1024 }
   */
  readonly maxSharedBytes?: number;
}

/** What every card has. */
const LEAST_SHARED_BYTES = 48 * 1024;

/**
 * The CUDA backend. Nothing is loaded until a context opens it.
 *
 * @example
 * const ctx = await createContext({ backend: cuda() });
 */
export function cuda(options?: CudaOptions): BackendPlugin {
  const { device = 0, maxSharedBytes = Infinity } = checkOptions(options, ['device', 'maxSharedBytes'], 'cuda()');
  if (typeof device !== 'number' || !Number.isSafeInteger(device) || device < 0) {
    throw invalid(`The option device of cuda() is ${show(device)}. Give the number of a card, from 0.`);
  }
  if (typeof maxSharedBytes !== 'number' || !(maxSharedBytes >= LEAST_SHARED_BYTES)) {
    throw invalid(
      `The option maxSharedBytes of cuda() is ${show(maxSharedBytes)}. Give a number from ${LEAST_SHARED_BYTES} up.`,
    );
  }
  return { name: 'cuda', open: async () => openBackend(await openDevice(device), TUNING, Math.floor(maxSharedBytes)) };
}
