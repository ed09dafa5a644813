import type { Eventually } from '../base/work';

interface Waiting {
  /** Gives a promise, which never rejects, if it is not over at once. */
  readonly work: () => Eventually<unknown>;
  next?: Waiting;
}

/** Runs work one piece at a time, in the order asked. Work that finds the queue idle starts at once. */
export class Queue {
  #first: Waiting | undefined;
  #last: Waiting | undefined;
  #busy = false;

  run<Result>(work: () => Eventually<Result>): Promise<Result> {
    return new Promise((resolve, reject) =>
      this.post(() => {
        try {
          const result = work();
          return result instanceof Promise ? result.then(resolve, reject) : resolve(result);
        } catch (error) {
          return reject(error);
        }
      }),
    );
  }

  /** For work that never fails. */
  post(work: Waiting['work']): void {
    const waiting = { work };
    if (this.#first) this.#last!.next = waiting;
    else this.#first = waiting;
    this.#last = waiting;
    if (!this.#busy) this.#drain();
  }

  readonly #drain = (): void => {
    this.#busy = true;
    for (let waiting = this.#first; waiting; waiting = this.#first) {
      this.#first = waiting.next;
      const pending = waiting.work();
      if (pending instanceof Promise) return void pending.then(this.#drain);
    }
    this.#last = undefined;
    this.#busy = false;
  };
}
