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
}

/**
 * The CUDA backend. Nothing is loaded until a context opens it.
 *
 * @example
 * const ctx = await createContext({ backend: cuda() });
 */
export function cuda(options?: CudaOptions): BackendPlugin {
  const { device = 0 } = checkOptions(options, ['device'], 'cuda()');
  if (typeof device !== 'number' || !Number.isSafeInteger(device) || device < 0) {
    throw invalid(`The option device of cuda() is ${show(device)}. Give the number of a card, from 0.`);
  }
  return { name: 'cuda', open: async () => openBackend(await openDevice(device), TUNING) };
}
