import type { Eventually } from '../contract/backend';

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
