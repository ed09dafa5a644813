/**
 * Upsweep's CPU backend: WebAssembly SIMD on worker threads.
 * @module
 */
import type { BackendPlugin } from '@upsweep/core/backend';
import { node } from './runtime/platform/node';
import { type CpuOptions, createPlugin } from './plugin';

export type { CpuOptions };

/**
 * The CPU backend, as a plugin for `createContext` or `registerBackend`. Workers start when a call first needs them.
 *
 * @example
 * ```ts
 * const ctx = await createContext({ backend: cpu({ threads: 4 }) });
 * ```
 */
export function cpu(options?: CpuOptions): BackendPlugin {
  return createPlugin(node, options);
}
