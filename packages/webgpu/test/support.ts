// Devices for the tests. UPSWEEP_WEBGPU_DEVICE picks the kind, and UPSWEEP_WEBGPU_TUNING a card's tile sizes.
import { defineOperator } from '@upsweep/core';
import type { BackendPlugin } from '@upsweep/core/backend';
import { WebGpuBackend } from '../src/backend';
import { findGpu, requestDevice } from '../src/runtime/open';
import { type Tuning, tuningFor } from '../src/tuning';

export type DeviceKind = 'full' | 'no-subgroups' | 'default-limits';

export async function makeDevice(
  kind = (process.env.UPSWEEP_WEBGPU_DEVICE ?? 'full') as DeviceKind,
): Promise<GPUDevice> {
  const gpu = await findGpu();
  if (kind === 'full') return requestDevice(gpu);
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new Error('WebGPU found no adapter.');
  const { maxBufferSize, maxStorageBufferBindingSize, maxStorageBuffersPerShaderStage } = adapter.limits;
  if (kind === 'no-subgroups') {
    return adapter.requestDevice({
      requiredLimits: { maxBufferSize, maxStorageBufferBindingSize, maxStorageBuffersPerShaderStage },
    });
  }
  if (kind === 'default-limits') return adapter.requestDevice({ requiredFeatures: ['subgroups'] });
  throw new Error(`UPSWEEP_WEBGPU_DEVICE must be full, no-subgroups or default-limits, but is ${kind}.`);
}

/** A vendor with a table of its own, such as `nvidia`, or `hardware` for the table of all others. */
const vendor = process.env.UPSWEEP_WEBGPU_TUNING;

export function testPlugin(
  tuning: Tuning | undefined = vendor ? tuningFor(vendor, false) : undefined,
  open: () => Promise<GPUDevice> = makeDevice,
): BackendPlugin {
  return { name: 'webgpu', open: async () => WebGpuBackend.open(await open(), { owned: true, tuning }) };
}

/** Passes every shader that the device compiles through `rewrite`. */
export function rewriteShaders(device: GPUDevice, rewrite: (code: string) => string): void {
  const create = device.createShaderModule.bind(device);
  Object.defineProperty(device, 'createShaderModule', {
    configurable: true,
    value: (descriptor: GPUShaderModuleDescriptor) => create({ ...descriptor, code: rewrite(descriptor.code) }),
  });
}

/** A fixed pseudo-random `u32` for each index. */
export function noise(index: number): number {
  const mixed = Math.imul(index ^ (index >>> 7) ^ 0x5bd1e995, 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 0;
}

/** The first place where two long arrays differ, or -1. Far quicker than `toEqual`. */
export function firstDifference(got: ArrayLike<number | bigint>, want: ArrayLike<number | bigint>): number {
  for (let i = 0; i < Math.max(got.length, want.length); i++) if (!Object.is(got[i], want[i])) return i;
  return -1;
}

/** A polynomial hash of each item and its index: any item that is lost, doubled, moved or misnumbered changes it. */
export const hash = defineOperator({
  name: 'hash',
  input: 'u32',
  state: { scale: 'u32', hash: 'u32' },
  identity: { scale: 1, hash: 0 },
  lift: (x, index) => ({ scale: 31, hash: x.add(index) }),
  combine: (l, r) => ({ scale: l.scale.mul(r.scale), hash: l.hash.mul(r.scale).add(r.hash) }),
  finish: (s) => s.hash,
});
export const hashStep = (state: number, item: number, index: number) => (Math.imul(state, 31) + item + index) >>> 0;
