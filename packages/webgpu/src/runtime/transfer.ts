// Copies whole words between the host and the device, through rings of mapped buffers: the host works on one while
// the device copies another.
import { invalid } from '@upsweep/core/backend';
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

/** Hands out the bytes of some pieces, in order. */
export class ByteSource {
  #piece = 0;
  #taken = 0;

  constructor(private readonly pieces: readonly Uint8Array[]) {}

  fill<Bytes extends Uint8Array>(into: Bytes): Bytes {
    for (let done = 0; done < into.length;) {
      const piece = this.pieces[this.#piece];
      if (!piece) throw invalid('An array was detached or resized while it was uploaded. Await the call first.');
      const room = into.length - done;
      const part = !this.#taken && piece.length <= room ? piece : piece.subarray(this.#taken, this.#taken + room);
      into.set(part, done);
      done += part.length;
      this.#taken += part.length;
      if (this.#taken >= piece.length) [this.#piece, this.#taken] = [this.#piece + 1, 0];
    }
    return into;
  }
}

export class Transfers {
  /** Upload buffers stay mapped between writes, the one that has waited longest first. */
  readonly #uploads: Slot[] = [];

  constructor(
    private readonly device: Device,
    private readonly memory: Memory,
  ) {}

  /** Writes the next `length` bytes of `source`. `offset` and `length` are multiples of 4. */
  async write(target: GPUBuffer, offset: number, length: number, source: ByteSource): Promise<void> {
    const { device } = this;
    if (length <= STAGING.queueBytes) {
      // A copy, since shared memory crashes Dawn's `writeBuffer`, and browsers refuse resizable buffers.
      return device.defer('uploading', () =>
        device.raw.queue.writeBuffer(target, offset, source.fill(new Uint8Array(length))),
      );
    }
    for (let done = 0; done < length; done += STAGING.bytes) {
      const bytes = Math.min(length - done, STAGING.bytes);
      const buffer = await this.#nextUpload();
      try {
        device.submit('uploading', (encoder) => {
          source.fill(new Uint8Array(buffer.getMappedRange(0, bytes)));
          buffer.unmap();
          encoder.copyBufferToBuffer(buffer, 0, target, offset + done, bytes);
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
