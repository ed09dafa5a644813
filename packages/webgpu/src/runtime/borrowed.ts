// The user's own buffers. WebGPU cannot be asked whether one is fit for use, so each is tried in a pass that does nothing.
import { invalid, UpsweepError } from '@upsweep/core/backend';
import type { Device } from './device';
import { COMPUTE_STAGE, USAGE } from './flags';

const COPIES = { copySource: ['COPY_SRC', 'to'], copyDestination: ['COPY_DST', 'from'] } as const;

export class Borrowed {
  /** The argument that each buffer last was. */
  readonly #names = new WeakMap<GPUBuffer, string>();
  #layout: GPUBindGroupLayout | undefined;

  constructor(private readonly device: Device) {}

  nameOf(buffer: GPUBuffer): string | undefined {
    return this.#names.get(buffer);
  }

  /** Kernels need no usage but `STORAGE`, so only a copy to or from the host asks for more. */
  checkUsage(buffer: GPUBuffer, usage: keyof typeof COPIES): void {
    const what = this.#names.get(buffer);
    if (what === undefined || buffer.usage & USAGE[usage]) return;
    const [name, direction] = COPIES[usage];
    throw invalid(
      `${what} has to be copied ${direction} the host, but its GPUBuffer lacks the usage for that. ` +
        `Create it with GPUBufferUsage.${name} as well.`,
    );
  }

  async check(buffer: GPUBuffer, what: string): Promise<void> {
    const { device } = this;
    const { raw } = device;
    this.#names.set(buffer, what);
    if (buffer.mapState !== 'unmapped') throw invalid(`${what} lies in a GPUBuffer that is mapped. Unmap it first.`);

    const encoder = raw.createCommandEncoder();
    const binding = device.refusalOf(() => {
      const entries = [{ binding: 0, visibility: COMPUTE_STAGE, buffer: { type: 'storage' } } as const];
      const layout = (this.#layout ??= raw.createBindGroupLayout({ entries }));
      const pass = encoder.beginComputePass();
      pass.setBindGroup(0, raw.createBindGroup({ layout, entries: [{ binding: 0, resource: { buffer, size: 4 } }] }));
      pass.end();
    });
    const [unbound, unused] = await Promise.all([
      binding,
      device.refusalOf(() => raw.queue.submit([encoder.finish()])),
    ]);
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
}
