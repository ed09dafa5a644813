// A whole backend in plain JavaScript on one thread: memory is ArrayBuffers, and a step is a loop that runs at once.
// #region example
import { type Backend, type BackendPlugin, toUpsweepError } from '@upsweep/core/backend';
import { sourceOf } from './compile';
import { runPlan } from './plans';

function openBackend(): Backend<ArrayBuffer> {
  return {
    device: 'one JavaScript thread',
    // Core cuts up anything longer, and turns every 2-D pool into two 1-D ones.
    limits: { maxViewBytes: 2 ** 26, hostChunkBytes: 2 ** 22, maxPool2dItems: 0 },
    alloc(bytes) {
      try {
        return new ArrayBuffer(Math.ceil(bytes / 4) * 4);
      } catch (error) {
        throw toUpsweepError(error, 'out-of-memory', `Cannot allocate ${bytes} bytes`);
      }
    },
    write: (buffer, byteOffset, data) => new Uint8Array(buffer).set(data, byteOffset),
    read: (buffer, byteOffset, into) => into.set(new Uint8Array(buffer, byteOffset, into.length)),
    prepare: (plan) => ({
      get source() {
        return sourceOf(plan.kernel);
      },
      run: (params) => runPlan(plan, params),
      dispose() {},
    }),
    // Nothing is ever queued, and the garbage collector frees the memory.
    free() {},
    sync() {},
    close() {},
  };
}

/** After `registerBackend(plain())`, it opens as `createContext({ backend: 'plain' })`. */
export default function plain(): BackendPlugin {
  return { name: 'plain', open: async () => openBackend() };
}
// #endregion example
