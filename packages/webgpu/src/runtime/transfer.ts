// Copies whole words between the host and the device, through rings of mapped buffers: the host works on one while
// the device copies another.
import { roundUp } from '../planners/planner';
import { STAGING } from '../tuning';
import type { Device } from './device';
import { MAP_MODE, USAGE } from './flags';
import type { Memory } from './memory';

interface Slot {
  readonly buffer: GPUBuffer;
  readonly mapped: Promise<unknown>;
}

function startMapping(buffer: GPUBuffer, mode: number, bytes?: number): Slot {
  const mapped = buffer.mapAsync(mode, 0, bytes);
  // It is awaited only when the slot's turn comes, which may be never.
  mapped.catch(() => undefined);
  return { buffer, mapped };
}

export class Transfers {
  /** Upload buffers stay mapped between writes, the one that has waited longest first. */
  readonly #uploads: Slot[] = [];

  constructor(
    private readonly device: Device,
    private readonly memory: Memory,
  ) {}

  /** `offset` and the length of `data` are multiples of 4. */
  async write(target: GPUBuffer, offset: number, data: Uint8Array): Promise<void> {
    const { device } = this;
    if (data.length <= STAGING.queueBytes) {
      // A copy, since shared memory crashes Dawn's `writeBuffer`, and browsers refuse resizable buffers.
      return device.defer('uploading', () => device.raw.queue.writeBuffer(target, offset, new Uint8Array(data)));
    }
    for (let done = 0; done < data.length; done += STAGING.bytes) {
      const piece = data.subarray(done, done + STAGING.bytes);
      const buffer = await this.#nextUpload();
      try {
        device.submit('uploading', (encoder) => {
          new Uint8Array(buffer.getMappedRange(0, piece.length)).set(piece);
          buffer.unmap();
          encoder.copyBufferToBuffer(buffer, 0, target, offset + done, piece.length);
        });
      } catch (error) {
        this.memory.destroy(buffer);
        throw error;
      }
      this.#uploads.push(startMapping(buffer, MAP_MODE.write));
    }
  }

  async #nextUpload(): Promise<GPUBuffer> {
    const reuses = this.#uploads.length >= STAGING.buffers || this.#uploads[0]?.buffer.mapState === 'mapped';
    const { buffer, mapped } = reuses
      ? this.#uploads.shift()!
      : startMapping(
          await this.memory.alloc(STAGING.bytes, { usage: USAGE.mapWrite | USAGE.copySource }),
          MAP_MODE.write,
        );
    try {
      await this.device.reached('uploading', mapped);
      return buffer;
    } catch (error) {
      this.memory.destroy(buffer);
      throw error;
    }
  }

  /** Reads at any byte offset and length, by copying the words around them. */
  async read(source: GPUBuffer, offset: number, into: Uint8Array): Promise<void> {
    const { device, memory } = this;
    const end = roundUp(offset + into.length, 4);
    const inFlight: (Slot & { start: number; bytes: number })[] = [];
    let next = offset - (offset % 4);
    try {
      while (next < end || inFlight.length) {
        while (next < end && inFlight.length < STAGING.buffers) {
          const [start, bytes] = [next, Math.min(end - next, STAGING.bytes)];
          const buffer = await memory.alloc(bytes, { usage: USAGE.mapRead | USAGE.copyDestination });
          device.submit('reading', (encoder) => encoder.copyBufferToBuffer(source, start, buffer, 0, bytes));
          inFlight.push({ ...startMapping(buffer, MAP_MODE.read, bytes), start, bytes });
          next += bytes;
        }
        const { buffer, mapped, start, bytes } = inFlight[0]!;
        await device.wait('reading', mapped);
        const piece = new Uint8Array(buffer.getMappedRange(0, bytes));
        const skipped = Math.max(offset - start, 0);
        into.set(piece.subarray(skipped, offset + into.length - start), start + skipped - offset);
        buffer.unmap();
        memory.free(buffer);
        inFlight.shift();
      }
    } finally {
      for (const { buffer } of inFlight) memory.destroy(buffer);
    }
  }
}
