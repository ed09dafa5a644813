// Finds WebGPU, in a browser or through Dawn in Node, and asks it for a device.
import { lazy, messageOf, unavailable } from '@upsweep/core/backend';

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

const dawn = lazy(() => import('./dawn'));

/** The runtime's own WebGPU, or else Dawn's. */
export async function findGpu(allowWorkerThread = false): Promise<GPU> {
  if (globalThis.navigator?.gpu) return globalThis.navigator.gpu;
  if ((globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node) {
    return (await dawn()).loadDawn(allowWorkerThread);
  }
  throw unavailable(
    'This page has no navigator.gpu.',
    'Use a browser with WebGPU, and serve the page over HTTPS or from localhost.',
  );
}

export async function requestDevice(gpu: GPU): Promise<GPUDevice> {
  const remedy =
    'Install or update the GPU driver (on Linux, one for Vulkan, with libvulkan1). ' +
    "Without a GPU, a software adapter such as Mesa's lavapipe works, but the cpu backend is faster.";
  try {
    // Where there is only OpenGL ES or Direct3D 11, an adapter has to be asked for by its level.
    const powerPreference = 'high-performance';
    const adapter =
      (await gpu.requestAdapter({ powerPreference })) ??
      (await gpu.requestAdapter({ powerPreference, featureLevel: 'compatibility' }));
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
