import type { Eventually } from '../backend/interface';

/** Runs work one piece at a time, in the order asked. Work that finds the queue idle starts at once. */
export class Queue {
  readonly #waiting: (() => void)[] = [];
  #busy = false;

  get idle(): boolean {
    return !this.#busy;
  }

  async run<Result>(work: () => Eventually<Result>): Promise<Result> {
    if (this.#busy) await new Promise<void>((start) => this.#waiting.push(start));
    this.#busy = true;
    try {
      return await work();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#busy = false;
    }
  }
}

const LONGEST_TURN_MS = 8;
let turnStarted = 0;

/** A promise for the event loop's next turn if this one has been long, since awaiting settled promises gives it none. */
export function breathe(): Promise<void> | undefined {
  if (performance.now() - turnStarted < LONGEST_TURN_MS) return undefined;
  return new Promise<void>((resume) => {
    const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
    if (setImmediate) return setImmediate(resume);
    // Browsers delay nested timers, but not messages.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(0);
  }).then(() => void (turnStarted = performance.now()));
}
