// The buffers that a backend owns. Freed ones are kept for reuse, which the order of the queue makes safe at once.
import { type Eventually, UpsweepError } from '@upsweep/core/backend';
import { powerOfTwo, roundUp } from '../planners/planner';
import { POOL } from '../tuning';
import { type Device, outOfMemory } from './device';
import { USAGE } from './flags';

/** Arrays can go straight into the user's own passes, through `toGPUBuffer`. */
const ARRAY_USAGE =
  USAGE.storage |
  USAGE.copySource |
  USAGE.copyDestination |
  USAGE.uniform |
  USAGE.vertex |
  USAGE.index |
  USAGE.indirect;

const SMALLEST_BYTES = 256;
/** Above this, sizes come in sixteenths of a power of two rather than whole ones. */
const COARSE_BYTES = 2 ** 20;

export class Memory {
  readonly #owned = new Set<GPUBuffer>();
  /** The oldest first. Sizes and usages are kept here because reading them from a buffer is a native call. */
  readonly #idle: { buffer: GPUBuffer; size: number; usage: number }[] = [];
  #idleBytes = 0;
  heldBytes = 0;

  constructor(
    private readonly device: Device,
    private readonly maxBufferSize: number,
  ) {}

  alloc(bytes: number, zeroed = false, usage: number = ARRAY_USAGE): Eventually<GPUBuffer> {
    this.device.checkAlive();
    const largest = this.maxBufferSize - (this.maxBufferSize % 4);
    if (bytes > largest) throw outOfMemory(`allocating ${bytes} bytes`, `a buffer holds at most ${largest} here`);
    const power = powerOfTwo(Math.max(bytes, SMALLEST_BYTES));
    const size = Math.min(bytes > COARSE_BYTES ? roundUp(bytes, power / 16) : power, largest);

    const place = this.#idle.findLastIndex((idle) => idle.size === size && idle.usage === usage);
    if (place < 0) return this.#create(size, usage);
    const { buffer } = this.#idle.splice(place, 1)[0]!;
    this.#idleBytes -= size;
    if (zeroed) this.device.submit('clearing a buffer', (encoder) => encoder.clearBuffer(buffer));
    return buffer;
  }

  async #create(size: number, usage: number): Promise<GPUBuffer> {
    try {
      const buffer = await this.device.create(`allocating ${size} bytes`, () =>
        this.device.raw.createBuffer({ label: 'upsweep', size, usage }),
      );
      this.#owned.add(buffer);
      this.heldBytes += size;
      return buffer;
    } catch (error) {
      if (!(error instanceof UpsweepError) || error.code !== 'out-of-memory' || !this.#idle.length) throw error;
      // A destroyed buffer's memory comes back only when the queue is done with it.
      this.#shrink(0, 0);
      await this.device.explain('freeing memory', this.device.raw.queue.onSubmittedWorkDone());
      return this.#create(size, usage);
    }
  }

  free(buffer: GPUBuffer): void {
    if (!this.#owned.has(buffer)) return;
    const { size, usage } = buffer;
    if (size > POOL.bytes) return this.destroy(buffer);
    this.#idle.push({ buffer, size, usage });
    this.#idleBytes += size;
    this.#shrink(POOL.bytes, POOL.buffers);
  }

  /** Frees a buffer that must not be used again. */
  destroy(buffer: GPUBuffer): void {
    if (!this.#owned.delete(buffer)) return;
    this.heldBytes -= buffer.size;
    buffer.destroy();
  }

  #shrink(bytes: number, buffers: number): void {
    while (this.#idleBytes > bytes || this.#idle.length > buffers) {
      const { buffer, size } = this.#idle.shift()!;
      this.#idleBytes -= size;
      this.destroy(buffer);
    }
  }

  close(): void {
    this.#shrink(0, 0);
    for (const buffer of this.#owned) this.destroy(buffer);
  }
}
