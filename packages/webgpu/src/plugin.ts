// The plugin that users register.
import { type BackendPlugin, checkOptions, invalid, show } from '@upsweep/core/backend';
import { WebGpuBackend } from './backend';
import { findGpu, requestDevice } from './runtime/open';

export interface WebGpuOptions {
  /**
   * A device to borrow. Only its own features and limits are used, and it is never destroyed. Default: a device of its
   * own.
   * @example { device: await adapter.requestDevice() }
   */
  readonly device?: GPUDevice | undefined;
  /**
   * Where to ask for a device. Default: `navigator.gpu`, and in Node, Dawn.
   * @example { gpu: navigator.gpu }
   */
  readonly gpu?: GPU | undefined;
  /**
   * Loads Dawn in a worker thread of Node too. Ending that thread with work pending aborts the whole process. Default:
   * false.
   * @example { allowWorkerThread: true }
   */
  readonly allowWorkerThread?: boolean | undefined;
}

/** Refuses a value that lacks the method by which its WebGPU type is known. */
export function checkKind(value: unknown, method: string, what: string, type: string): void {
  if (typeof (value as Record<string, unknown> | null | undefined)?.[method] === 'function') return;
  throw invalid(`${what} must be a ${type}, but is ${show(value)}.`);
}

/**
 * The WebGPU backend. It loads nothing until a context opens it.
 *
 * @example
 * const ctx = await createContext({ backend: webgpu({ device }) });
 */
export function webgpu(options?: WebGpuOptions): BackendPlugin {
  const known = ['device', 'gpu', 'allowWorkerThread'];
  const { device, gpu, allowWorkerThread = false } = checkOptions(options, known, 'webgpu()') as WebGpuOptions;
  if (typeof allowWorkerThread !== 'boolean') {
    throw invalid(`The option allowWorkerThread must be true or false, but is ${show(allowWorkerThread)}.`);
  }
  if (device !== undefined && gpu !== undefined) throw invalid('webgpu() takes a device or a gpu, but not both.');
  if (device !== undefined) checkKind(device, 'createBuffer', 'device', 'GPUDevice');
  if (gpu !== undefined) checkKind(gpu, 'requestAdapter', 'gpu', 'GPU, such as navigator.gpu');
  return {
    name: 'webgpu',
    async open() {
      if (device) return WebGpuBackend.open(device, { owned: false });
      return WebGpuBackend.open(await requestDevice(gpu ?? (await findGpu(allowWorkerThread))), { owned: true });
    },
  };
}
