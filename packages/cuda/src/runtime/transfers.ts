// Uploads and downloads through pinned memory. Threads copy one slot while the bus carries another. The caller's
// array is touched only inside short synchronous calls, so detaching or shrinking it in between is merely an error.
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { type Eventually, invalid } from '@upsweep/core/backend';
import type { NativeDevice } from './native';
import { type Slot, StagingRing } from './staging';
import type { Stream } from './stream';

const SMALL = { slots: 16, slotBytes: 128 * 2 ** 10 };
const LARGE = { slots: 8, slotBytes: 4 * 2 ** 20 };
/** Past this many, memory bandwidth is the limit. */
const MAX_THREADS = 8;
/** How many slots a download asks the device to fill ahead of the one being emptied. */
const READ_AHEAD = 3;
/** A long transfer lets the event loop turn this often. */
const TURN_MILLISECONDS = 4;

/** One slot's share of a transfer. `total` is the host array's length when the transfer began. */
interface Piece {
  readonly slot: Slot;
  readonly offset: number;
  readonly bytes: number;
  readonly total: number;
}

/** Host arrays, read as one with the lengths that they had at first. */
class Joined {
  readonly total: number;
  readonly #lengths: number[];
  #index = 0;
  #taken = 0;

  constructor(private readonly hosts: readonly ArrayBufferView[]) {
    this.#lengths = hosts.map(({ byteLength }) => byteLength);
    this.total = this.#lengths.reduce((sum, length) => sum + length, 0);
  }

  /** The parts that hold the next `bytes` bytes. */
  next(bytes: number): ArrayBufferView[] {
    const parts: ArrayBufferView[] = [];
    while (bytes > 0) {
      const host = this.hosts[this.#index]!;
      const length = this.#lengths[this.#index]!;
      checkIntact(host, length);
      const count = Math.min(bytes, length - this.#taken);
      parts.push(count === host.byteLength ? host : new Uint8Array(host.buffer, host.byteOffset + this.#taken, count));
      bytes -= count;
      this.#taken += count;
      if (this.#taken < length) continue;
      this.#index++;
      this.#taken = 0;
    }
    return parts;
  }
}

export class Transfers {
  readonly #threads = Math.min(availableParallelism(), MAX_THREADS);
  #large: Promise<StagingRing> | undefined;
  #turnAt = 0;

  private constructor(
    private readonly native: NativeDevice,
    private readonly stream: Stream,
    private readonly small: StagingRing,
  ) {}

  static async create(native: NativeDevice, stream: Stream): Promise<Transfers> {
    return new Transfers(native, stream, await StagingRing.create(native, SMALL.slots, SMALL.slotBytes));
  }

  write(to: number, data: Uint8Array): Eventually<void> {
    const total = data.length;
    const slot = total <= SMALL.slotBytes && this.small.tryTake();
    if (!slot) return this.writeJoined(to, [data]);
    const send = (): void => {
      checkIntact(data, total);
      this.native.stage(slot.address, data, 0, total, 1);
      this.#send(to, slot, total);
    };
    return lend(this.small, slot, () => this.stream.wait(slot.event), send);
  }

  read(from: number, into: Uint8Array): Eventually<void> {
    const total = into.length;
    const slot = total <= SMALL.slotBytes && this.small.tryTake();
    if (!slot) return this.#readPieces(from, into, total);
    const piece = { slot, offset: 0, bytes: total, total };
    const arrive = (): Eventually<void> => {
      this.#request(from, piece);
      return this.stream.wait(slot.event);
    };
    return lend(this.small, slot, arrive, () => this.#receive(into, piece));
  }

  /** Writes host arrays one after another. */
  async writeJoined(to: number, hosts: readonly ArrayBufferView[]): Promise<void> {
    const joined = new Joined(hosts);
    const { total } = joined;
    const ring = await this.#ringFor(total);
    for (let offset = 0; offset < total; offset += ring.slotBytes) {
      const slot = await ring.take();
      try {
        await this.stream.wait(slot.event);
        const bytes = Math.min(ring.slotBytes, total - offset);
        this.native.gather(slot.address, joined.next(bytes), bytes, this.#threads);
        this.#send(to + offset, slot, bytes);
      } finally {
        ring.give(slot);
      }
      await this.#shareTime();
    }
  }

  async #readPieces(from: number, into: Uint8Array, total: number): Promise<void> {
    const ring = await this.#ringFor(total);
    const pieces: Piece[] = [];
    try {
      for (let offset = 0; offset < total || pieces.length > 0;) {
        for (; offset < total && pieces.length <= READ_AHEAD; offset += ring.slotBytes) {
          const slot = pieces.length > 0 ? ring.tryTake() : await ring.take();
          if (!slot) break;
          pieces.push({ slot, offset, bytes: Math.min(ring.slotBytes, total - offset), total });
          this.#request(from, pieces.at(-1)!);
        }
        await this.stream.wait(pieces[0]!.slot.event);
        this.#receive(into, pieces[0]!);
        ring.give(pieces.shift()!.slot);
        await this.#shareTime();
      }
    } finally {
      for (const { slot } of pieces) ring.give(slot);
    }
  }

  #send(to: number, slot: Slot, bytes: number): void {
    this.native.upload(this.stream.main, to, slot.address, bytes);
    this.native.record(this.stream.main, slot.event);
  }

  /** The slot needs no wait here: the stream puts this copy after the slot's last one. */
  #request(from: number, { slot, offset, bytes }: Piece): void {
    this.native.download(this.stream.main, slot.address, from + offset, bytes);
    this.native.record(this.stream.main, slot.event);
  }

  #receive(into: Uint8Array, { slot, offset, bytes, total }: Piece): void {
    checkIntact(into, total);
    this.native.unstage(slot.address, into, offset, bytes, this.#threads);
  }

  /** The large ring is pinned on first use. Where the system will not pin that much, the small one does the job. */
  #ringFor(bytes: number): Eventually<StagingRing> {
    if (bytes <= SMALL.slotBytes) return this.small;
    return (this.#large ??= StagingRing.create(this.native, LARGE.slots, LARGE.slotBytes).catch(() => this.small));
  }

  async #shareTime(): Promise<void> {
    if (performance.now() < this.#turnAt) return;
    await setImmediate();
    this.#turnAt = performance.now() + TURN_MILLISECONDS;
  }
}

/** Runs `use` once `wait` is over, with no promise where it is over at once, and gives the slot back in any case. */
function lend(ring: StagingRing, slot: Slot, wait: () => Eventually<void>, use: () => void): Eventually<void> {
  let waiting: Eventually<void> = undefined;
  try {
    waiting = wait();
    return waiting ? waiting.then(use).finally(() => ring.give(slot)) : use();
  } finally {
    if (!waiting) ring.give(slot);
  }
}

export function checkIntact(host: ArrayBufferView, total: number): void {
  if (host.byteLength >= total) return;
  throw invalid(
    `A host array of ${total} bytes was detached or shrunk while it was being copied. ` +
      'Leave host arguments unchanged until the call settles.',
  );
}
