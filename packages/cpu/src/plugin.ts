// The plugin, for either platform.
import { type BackendPlugin, checkOptions, invalid, show, unavailable } from '@upsweep/core/backend';
import { CpuBackend } from './backend';
import type { Platform } from './platform/platform';
import { splat } from './simd/pack';
import { define } from './wasm/code';
import { encodeModule } from './wasm/encode';
import { link } from './wasm/link';

export interface CpuOptions {
  /**
   * The most threads that one call uses, from 1 to 256. The default is the number of processors that the process may
   * use. With 1, and in a page that is not cross-origin isolated, no worker starts. Results never depend on it.
   */
  readonly threads?: number | undefined;
}

const MAX_THREADS = 256;

function checkEngine(): void {
  try {
    new WebAssembly.Module(encodeModule(link([define('probe', [], () => [splat(0)])]), true));
  } catch (error) {
    throw unavailable(
      'This JavaScript engine does not run WebAssembly with SIMD and shared memory.',
      "Use Node 20 or a current browser, and allow 'wasm-unsafe-eval' in any content security policy.",
      error,
    );
  }
}

export function createPlugin(platform: Platform, options: CpuOptions | undefined): BackendPlugin {
  const { threads } = checkOptions(options, ['threads'], 'cpu') as CpuOptions;
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS)) {
    throw invalid(`cpu: threads is ${show(threads)}. Give a whole number from 1 to ${MAX_THREADS}, or leave it out.`);
  }
  return {
    name: 'cpu',
    async open() {
      checkEngine();
      return new CpuBackend(platform, Math.min(MAX_THREADS, platform.countThreads(threads)));
    },
  };
}
