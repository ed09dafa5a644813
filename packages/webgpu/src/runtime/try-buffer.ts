// WebGPU cannot be asked whether a buffer is fit for use, so it is tried in a pass that does nothing.
import { invalid, UpsweepError } from '@upsweep/core/backend';
import type { Device } from './device';
import { COMPUTE_STAGE } from './flags';

export async function tryBuffer(device: Device, buffer: GPUBuffer, what: string): Promise<void> {
  const { raw } = device;
  if (buffer.mapState !== 'unmapped') throw invalid(`${what} lies in a GPUBuffer that is mapped. Unmap it first.`);

  const encoder = raw.createCommandEncoder();
  const binding = device.refusalOf(() => {
    const entries = [{ binding: 0, visibility: COMPUTE_STAGE, buffer: { type: 'storage' } } as const];
    const layout = raw.createBindGroupLayout({ entries });
    const pass = encoder.beginComputePass();
    pass.setBindGroup(0, raw.createBindGroup({ layout, entries: [{ binding: 0, resource: { buffer, size: 4 } }] }));
    pass.end();
  });
  const [unbound, unused] = await Promise.all([binding, device.refusalOf(() => raw.queue.submit([encoder.finish()]))]);
  const cause = unbound ?? unused;
  if (!cause) return;
  if (cause.code !== 'internal') throw cause;
  // The standard refuses a destroyed buffer on submit, and Firefox as soon as it is bound.
  if (!unbound || /destroyed/i.test(unbound.message)) {
    const message = `${what} lies in a GPUBuffer that has been destroyed. Destroy a buffer only after its last use.`;
    throw new UpsweepError('disposed', message, { cause });
  }
  const message =
    `${what} lies in a GPUBuffer that belongs to another device, or whose creation failed. ` +
    'Create it on toGPUDevice(ctx), or open the context with webgpu({ device }).';
  throw new UpsweepError('invalid-argument', message, { cause });
}
