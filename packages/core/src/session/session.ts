// The inside of a context: one backend, the queue that keeps its calls in order, and its end.
import { breathe } from '../base/breathe';
import { toUpsweepError, UpsweepError } from '../base/errors';
import { drive, type Eventually } from '../base/work';
import { Queue } from '../execute/queue';
import type { AnyBackend } from '../execute/runner';
import { StepFaults } from './step-faults';

export class Session {
  /** The buffers through which `view()` has shown device memory. A memory that grows has a new one each time. */
  viewed: WeakSet<object> | undefined;
  readonly stepFaults: StepFaults;
  readonly #queue = new Queue();
  readonly #syncs = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;
  #lost: UpsweepError | undefined;
  /** A failure of work that nobody awaits, which the next call reports. */
  #unreported: unknown;

  constructor(
    readonly backend: AnyBackend,
    /** Whether calls run on the spot, with no queue. */
    readonly synchronous = false,
  ) {
    this.stepFaults = new StepFaults(backend);
  }

  checkOpen(): void {
    if (this.#closing)
      throw new UpsweepError('disposed', 'The context has been disposed. Await calls before dispose().');
    if (this.#lost) throw this.#lost;
  }

  /** Runs `work` alone on the backend, after all that was asked for earlier, and lets the event loop turn if it is due. */
  async enqueue<Result>(work: () => Eventually<Result>): Promise<Result> {
    const start = (): Eventually<Result> => {
      this.checkOpen();
      const failure = this.#unreported;
      this.#unreported = undefined;
      if (failure) throw failure;
      return work();
    };
    try {
      this.checkOpen();
      return await this.#queue.run(() => breathe()?.then(start) ?? start());
    } catch (error) {
      throw this.noted(error);
    }
  }

  /** As `enqueue`, for work that has no caller to tell. */
  post(work: () => Eventually<void>): void {
    const remember = (error: unknown): void => void (this.#unreported ??= error);
    this.#queue.post(() => {
      try {
        const pending = this.#closing ? undefined : work();
        return pending instanceof Promise && pending.catch(remember);
      } catch (error) {
        return remember(error);
      }
    });
  }

  free(buffer: unknown): void {
    this.post(() => this.backend.free(buffer));
  }

  async sync(): Promise<void> {
    let done = undefined as Eventually<void>;
    await this.enqueue(() => {
      done = this.startSync();
      return drive(this.stepFaults.report());
    });
    await Promise.resolve(done).catch((error: unknown) => Promise.reject(this.noted(error)));
  }

  /** Calls that have not settled reject with `disposed`. */
  close(): Promise<void> {
    return (this.#closing ??= this.#queue.run(async () => {
      await Promise.allSettled([...this.#syncs, (async () => this.backend.sync())()]);
      await this.backend.close();
    }));
  }

  /** Waits for the backend, while the queue may go on. */
  startSync(): Eventually<void> {
    const done = this.backend.sync();
    if (!(done instanceof Promise)) return done;
    const forget = (): boolean => this.#syncs.delete(done);
    this.#syncs.add(done);
    done.then(forget, forget);
    return done;
  }

  /** Any error as an `UpsweepError`. The loss of the device is remembered. */
  noted(error: unknown): UpsweepError {
    const known = toUpsweepError(error, 'internal', 'The backend failed');
    if (known.code === 'device-lost') this.#lost ??= known;
    return known;
  }
}
