// Finds WebGPU, in a browser or through Dawn in Node, and asks it for a device.
import { messageOf, unavailable } from '@upsweep/core/backend';

const RAISED_LIMITS = [
  'maxBufferSize',
  'maxStorageBufferBindingSize',
  'maxStorageBuffersPerShaderStage',
  'maxComputeWorkgroupStorageSize',
  'maxComputeInvocationsPerWorkgroup',
  'maxComputeWorkgroupSizeX',
] as const;

/** Timestamps are for those who time their own passes on the device from `toGPUDevice`. */
const WANTED_FEATURES = ['subgroups', 'timestamp-query'] as const;

/** Dawn crashes if this is collected before its devices, so it is kept for good. It holds no process open. */
let dawn: GPU | undefined;

async function loadDawn(): Promise<GPU> {
  // A name in a variable keeps bundlers from following it.
  const name = 'webgpu';
  try {
    const { create } = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as typeof import('webgpu');
    return (dawn ??= create([]));
  } catch (error) {
    throw unavailable(
      `Dawn, which gives Node its WebGPU, did not load: ${messageOf(error).split('\n')[0]}.`,
      'Install the package "webgpu" where this code can import it, or pass your own as webgpu({ gpu }).',
      error,
    );
  }
}

/** The runtime's own WebGPU, or else Dawn's. */
export async function findGpu(): Promise<GPU> {
  if (globalThis.navigator?.gpu) return globalThis.navigator.gpu;
  if ((globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node) return dawn ?? loadDawn();
  throw unavailable(
    'This page has no navigator.gpu.',
    'Use a browser with WebGPU, and serve the page over HTTPS or from localhost.',
  );
}

export async function requestDevice(gpu: GPU): Promise<GPUDevice> {
  const remedy =
    'Install or update the GPU driver (on Linux, one for Vulkan, with libvulkan1). ' +
    "Without a GPU, a software adapter such as Mesa's lavapipe works, but the cpu backend is faster.";
  let adapter: GPUAdapter | null;
  try {
    adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
    if (adapter) {
      const { features, limits } = adapter;
      return await adapter.requestDevice({
        requiredFeatures: WANTED_FEATURES.filter((name) => features.has(name)),
        requiredLimits: Object.fromEntries(RAISED_LIMITS.map((name) => [name, limits[name]])),
      });
    }
  } catch (error) {
    throw unavailable(`WebGPU gave no device: ${messageOf(error).split('\n')[0]}.`, remedy, error);
  }
  throw unavailable('WebGPU found no adapter.', remedy);
}
