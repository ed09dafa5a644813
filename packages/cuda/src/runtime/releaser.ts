// Gives memory and modules back to the driver in the background, once the queued work is done with them.
import type { Handle, NativeDevice } from './native';
import type { Stream } from './stream';

export class Releaser {
  #batch: Handle[] = [];
  #working: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(
    private readonly native: NativeDevice,
    private readonly stream: Stream,
  ) {}

  release(handle: Handle): void {
    if (this.#stopped || this.#batch.push(handle) > 1) return;
    this.#working = this.#working.then(() => this.#releaseBatch());
  }

  /** Resolves when all that was handed over so far is released. */
  settled(): Promise<void> {
    return this.#working;
  }

  /** Leaves the rest to the closing of the device. */
  stop(): Promise<void> {
    this.#stopped = true;
    return this.#working;
  }

  async #releaseBatch(): Promise<void> {
    const batch = this.#batch;
    this.#batch = [];
    try {
      // Waiting here, not inside the driver, keeps its locks free for the event loop's own calls.
      await this.stream.drain();
      for (const handle of batch) if (!this.#stopped) await this.native.release(handle);
    } catch {
      // Only a lost device fails here. The next call reports that, and closing releases the batch.
    }
  }
}
