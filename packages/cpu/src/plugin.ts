// The plugin, for either platform.
import { type BackendPlugin, breathe, checkOptions, invalid, show } from '@upsweep/core/backend';
import { CpuBackend } from './runtime/backend';
import { copyAsOn } from './runtime/copy';
import { checkEngine } from './runtime/engine';
import type { Platform } from './runtime/platform/platform';

export interface CpuOptions {
  /**
   * The most threads that one call uses, from 1 to 256. Default: the number of processors that the process may use.
   * With 1 no worker starts. Where workers cannot run, one thread does the work and `ctx.info.device` says why. Results
   * never depend on it.
   * @example { threads: 4 }
   */
  readonly threads?: number | undefined;
}

const MAX_THREADS = 256;

export function createPlugin(platform: Platform, options: CpuOptions | undefined): BackendPlugin {
  const { threads } = checkOptions(options, ['threads'], 'cpu') as CpuOptions;
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS)) {
    throw invalid(`cpu: threads is ${show(threads)}. Give a whole number from 1 to ${MAX_THREADS}, or leave it out.`);
  }
  return {
    name: 'cpu',
    async open() {
      checkEngine();
      copyAsOn(platform);
      const wanted = threads ?? Math.min(MAX_THREADS, platform.countProcessors());
      const obstacle = wanted > 1 && (await platform.whyNoWorkers());
      if (wanted > 1 && !obstacle) {
        return new CpuBackend(`WebAssembly SIMD, ${wanted} threads`, { platform, most: wanted }, breathe);
      }
      return new CpuBackend(`WebAssembly SIMD, 1 thread${obstacle ? ` (${obstacle})` : ''}`, undefined, breathe);
    },
  };
}
