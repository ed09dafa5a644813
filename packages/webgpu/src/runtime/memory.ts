// The buffers that a backend owns. Freed ones are kept for reuse, which the order of the queue makes safe at once.
import { type Eventually, UpsweepError } from '@upsweep/core/backend';
import { powerOfTwo, roundUp } from '../planners/planner';
import { BUFFER_SIZES, POOL } from '../tuning';
import { DEFAULT_LABEL, type Device, outOfMemory } from './device';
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

/** Kept here because reading these from a buffer is a native call. */
interface Shape {
  readonly size: number;
  readonly usage: number;
  readonly label: string | undefined;
}

interface Wanted {
  readonly zeroed?: boolean;
  readonly usage?: number;
  readonly label?: string | undefined;
}

export class Memory {
  readonly #owned = new Map<GPUBuffer, Shape>();
  /** The oldest first. */
  readonly #idle: { buffer: GPUBuffer; size: number; usage: number }[] = [];
  #idleBytes = 0;
  heldBytes = 0;

  constructor(
    private readonly device: Device,
    private readonly maxBufferSize: number,
  ) {}

  #sizeFor(bytes: number): number {
    this.device.checkAlive();
    const largest = this.maxBufferSize - (this.maxBufferSize % 4);
    if (bytes > largest) throw outOfMemory(`allocating ${bytes} bytes`, `a buffer holds at most ${largest} here`);
    const power = powerOfTwo(Math.max(bytes, BUFFER_SIZES.smallestBytes));
    return Math.min(bytes > BUFFER_SIZES.coarseBytes ? roundUp(bytes, power / 16) : power, largest);
  }

  /** A buffer with a `label` is a new one and is never reused, since a debugger may keep the name that it first saw. */
  alloc(bytes: number, { zeroed = false, usage = ARRAY_USAGE, label }: Wanted = {}): Eventually<GPUBuffer> {
    const size = this.#sizeFor(bytes);
    const place = this.#idle.findLastIndex((idle) => idle.size === size && idle.usage === usage);
    if (place < 0 || label !== undefined) return this.#create({ size, usage, label });
    const { buffer } = this.#idle.splice(place, 1)[0]!;
    this.#idleBytes -= size;
    if (zeroed) this.device.submit('clearing a buffer', (encoder) => encoder.clearBuffer(buffer));
    return buffer;
  }

  /** For a caller that cannot wait. If there is no memory, the next `wait` of the device fails. */
  allocNow(bytes: number, label: string | undefined): GPUBuffer {
    const shape = { size: this.#sizeFor(bytes), usage: ARRAY_USAGE, label };
    return this.#own(
      this.device.defer(`allocating ${shape.size} bytes`, () => this.#make(shape)),
      shape,
    );
  }

  #make({ size, usage, label = DEFAULT_LABEL }: Shape): GPUBuffer {
    return this.device.raw.createBuffer({ label, size, usage });
  }

  #own(buffer: GPUBuffer, shape: Shape): GPUBuffer {
    this.#owned.set(buffer, shape);
    this.heldBytes += shape.size;
    return buffer;
  }

  async #create(shape: Shape): Promise<GPUBuffer> {
    try {
      return this.#own(await this.device.create(`allocating ${shape.size} bytes`, () => this.#make(shape)), shape);
    } catch (error) {
      if (!(error instanceof UpsweepError) || error.code !== 'out-of-memory' || !this.#idle.length) throw error;
      // A destroyed buffer's memory comes back only when the queue is done with it.
      this.#shrink(0, 0);
      await this.device.reached('freeing memory', this.device.raw.queue.onSubmittedWorkDone());
      return this.#create(shape);
    }
  }

  free(buffer: GPUBuffer): void {
    const shape = this.#owned.get(buffer);
    if (!shape) return;
    const { size, usage, label } = shape;
    if (size > POOL.bytes || label !== undefined) return this.destroy(buffer);
    this.#idle.push({ buffer, size, usage });
    this.#idleBytes += size;
    this.#shrink(POOL.bytes, POOL.buffers);
  }

  /** Frees a buffer that must not be used again. */
  destroy(buffer: GPUBuffer): void {
    const shape = this.#owned.get(buffer);
    if (!shape) return;
    this.#owned.delete(buffer);
    this.heldBytes -= shape.size;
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
    for (const buffer of this.#owned.keys()) this.destroy(buffer);
  }
}
