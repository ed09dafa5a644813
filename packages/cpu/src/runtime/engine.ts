// Whether this JavaScript engine can run the kernels.
import { unavailable } from '@upsweep/core/backend';
import { splat } from '../codegen/simd/pack';
import { define } from '../codegen/wasm/code';
import { encodeModule } from '../codegen/wasm/encode';
import { link } from '../codegen/wasm/link';

export function checkEngine(): void {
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
