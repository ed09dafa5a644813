// Small buffers in pinned host memory, for results that the host awaits. A kernel writes them across the bus, which
// saves the copy that would follow it: a quarter of a short call.
import type { Eventually } from '@upsweep/core/backend';
import type { CudaBuffer } from './device';
import type { NativeDevice } from './native';
import type { Stream } from './stream';
import { checkIntact } from './transfers';

const BOXES = 32;
const BOX_BYTES = 256;

export class Mailboxes {
  readonly #free: number[];

  private constructor(
    private readonly native: NativeDevice,
    private readonly stream: Stream,
    private readonly start: number,
  ) {
    this.#free = Array.from({ length: BOXES }, (_, box) => start + box * BOX_BYTES);
  }

  static async create(native: NativeDevice, stream: Stream): Promise<Mailboxes> {
    return new Mailboxes(native, stream, await native.allocPinned(BOXES * BOX_BYTES));
  }

  /** Nothing if `bytes` do not fit, or all are taken. */
  take(bytes: number): CudaBuffer | undefined {
    const address = bytes <= BOX_BYTES ? this.#free.pop() : undefined;
    return address === undefined ? undefined : { address, bytes };
  }

  owns({ address }: CudaBuffer): boolean {
    return address >= this.start && address < this.start + BOXES * BOX_BYTES;
  }

  /** The host never writes a box, so the stream's order lets it be handed out again at once. */
  give({ address }: CudaBuffer): void {
    this.#free.push(address);
  }

  read(from: number, into: Uint8Array): Eventually<void> {
    const total = into.length;
    const receive = (): void => {
      checkIntact(into, total);
      this.native.unstage(from, into, 0, total, 1);
    };
    const waiting = this.stream.drain();
    return waiting ? waiting.then(receive) : receive();
  }
}
