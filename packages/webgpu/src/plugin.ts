// The plugin that users register.
import { type BackendPlugin, checkOptions, invalid, show } from '@upsweep/core/backend';
import { WebGpuBackend } from './backend';
import { findGpu, requestDevice } from './runtime/open';

export interface WebGpuOptions {
  /** A device to borrow. Only its own features and limits are used, and it is never destroyed. */
  readonly device?: GPUDevice | undefined;
  /** Where to ask for a device. The default is `navigator.gpu`, and in Node, Dawn. */
  readonly gpu?: GPU | undefined;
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
  const { device, gpu } = checkOptions(options, ['device', 'gpu'], 'webgpu()') as WebGpuOptions;
  if (device !== undefined && gpu !== undefined) throw invalid('webgpu() takes a device or a gpu, but not both.');
  if (device !== undefined) checkKind(device, 'createBuffer', 'device', 'GPUDevice');
  if (gpu !== undefined) checkKind(gpu, 'requestAdapter', 'gpu', 'GPU, such as navigator.gpu');
  return {
    name: 'webgpu',
    async open() {
      if (device) return WebGpuBackend.open(device, { owned: false });
      return WebGpuBackend.open(await requestDevice(gpu ?? (await findGpu())), { owned: true });
    },
  };
}
