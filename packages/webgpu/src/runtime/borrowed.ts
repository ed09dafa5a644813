// The user's own buffers, and what messages call them.
import { invalid, lazy } from '@upsweep/core/backend';
import type { Device } from './device';
import { USAGE } from './flags';

export const trying = lazy(() => import('./try-buffer'));

const COPIES = { copySource: ['COPY_SRC', 'to'], copyDestination: ['COPY_DST', 'from'] } as const;

export class Borrowed {
  /** The argument that each buffer last was. */
  readonly #names = new WeakMap<GPUBuffer, string>();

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
    this.#names.set(buffer, what);
    return (await trying()).tryBuffer(this.device, buffer, what);
  }
}
