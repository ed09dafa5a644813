// Runs commands in order, at once where nothing is pending, and keeps long work from holding up the event loop.
import type { Eventually } from '@upsweep/core/backend';
import { PACE } from '../tuning';

export class Queue {
  #last: Promise<void> | undefined;
  #turnedAt = 0;
  readonly #nextTurn: () => Promise<void>;

  constructor(nextTurn: () => Promise<void>) {
    this.#nextTurn = nextTurn;
  }

  get isIdle(): boolean {
    return !this.#last;
  }

  /** A command that fails does not stop those after it. */
  add<T>(command: () => Eventually<T>): Eventually<T> {
    const result = this.#last ? this.#last.then(() => this.#breathe()).then(command) : command();
    if (result instanceof Promise) {
      const leave = (): void => {
        if (this.#last === last) this.#last = undefined;
      };
      const last: Promise<void> = (this.#last = result.then(leave, leave));
    }
    return result;
  }

  /** Works through `total` units, `piece` at a time. It is synchronous if one piece is all. */
  inPieces(total: number, piece: number, work: (from: number, to: number) => void): Eventually<void> {
    if (total <= piece) return work(0, total);
    return (async () => {
      for (let from = 0; from < total; from += piece) {
        const pause = this.#breathe();
        if (pause) await pause;
        work(from, Math.min(total, from + piece));
      }
    })();
  }

  #breathe(): Eventually<void> {
    if (performance.now() - this.#turnedAt < PACE.sliceMs) return undefined;
    return this.#nextTurn().then(() => void (this.#turnedAt = performance.now()));
  }
}
