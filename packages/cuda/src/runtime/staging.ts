// A ring of pinned host memory, which the device can copy to and from at the speed of the bus.
import type { Eventually } from '@upsweep/core/backend';
import type { Handle, NativeDevice } from './native';

export interface Slot {
  readonly address: number;
  /** Recorded after the device's last copy to or from this slot. */
  readonly event: Handle;
}

export class StagingRing {
  /** Longest unused first, so that its copy has most likely ended. */
  readonly #free: Slot[] = [];
  readonly #waiting: ((slot: Slot) => void)[] = [];

  private constructor(readonly slotBytes: number) {}

  static async create(native: NativeDevice, slots: number, slotBytes: number): Promise<StagingRing> {
    const ring = new StagingRing(slotBytes);
    const start = await native.allocPinned(slots * slotBytes);
    for (let index = 0; index < slots; index++) {
      ring.give({ address: start + index * slotBytes, event: native.createEvent(false) });
    }
    return ring;
  }

  /** A caller that already holds a slot uses this, since waiting for a second could deadlock. */
  tryTake(): Slot | undefined {
    return this.#free.shift();
  }

  take(): Eventually<Slot> {
    return this.tryTake() ?? new Promise((resolve) => this.#waiting.push(resolve));
  }

  give(slot: Slot): void {
    const waiter = this.#waiting.shift();
    if (waiter) waiter(slot);
    else this.#free.push(slot);
  }
}
