// Runs commands in order, at once where nothing is pending, and keeps long work from holding up the event loop.
import { drive, type Eventually, wait, type Work } from '@upsweep/core/backend';
import { PACE } from '../tuning';

/** Gives a promise to wait for when the event loop is due a turn. */
export type Pause = () => Promise<void> | undefined;

export class Queue {
  #last: Promise<void> | undefined;

  constructor(private readonly pause: Pause) {}

  get isIdle(): boolean {
    return !this.#last;
  }

  /** A command that fails does not stop those after it. */
  add<T>(command: () => Eventually<T>): Eventually<T> {
    const result = this.#last ? this.#last.then(this.pause).then(command) : command();
    if (result instanceof Promise) {
      const leave = (): void => {
        if (this.#last === last) this.#last = undefined;
      };
      const last: Promise<void> = (this.#last = result.then(leave, leave));
    }
    return result;
  }

  /** Works through `total` bytes, with pauses if there are many. */
  inSlices(total: number, work: (from: number, to: number) => void): Eventually<void> {
    return total <= PACE.copyBytes ? work(0, total) : drive(this.#slices(total, work));
  }

  *#slices(total: number, work: (from: number, to: number) => void): Work {
    for (let from = 0; from < total; from += PACE.copyBytes) {
      yield* wait(this.pause());
      work(from, Math.min(total, from + PACE.copyBytes));
    }
  }
}
