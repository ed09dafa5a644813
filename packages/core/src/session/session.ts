// The inside of a context: one backend, the queue that keeps its calls in order, and its end.
import type { Backend, Eventually } from '../contract/backend';
import { Call, type Job } from './call';
import { toUpsweepError, UpsweepError } from '../base/errors';
import { Transfers } from './transfers';
import { ImmediateRunner } from '../execute/immediate-runner';
import { Queue } from '../execute/queue';

const engines = new WeakMap<object, Engine>();

export function engineOf(context: unknown): Engine | undefined {
  return engines.get(context as object);
}

export class Engine {
  readonly transfers = new Transfers(this);
  /** The buffers through which `view()` has shown device memory. A memory that grows has a new one each time. */
  viewed: WeakSet<object> | undefined;
  readonly #queue = new Queue();
  readonly #syncs = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;
  #lost: UpsweepError | undefined;
  /** A failure of work that nobody awaits, which the next call reports. */
  #unreported: unknown;

  constructor(
    readonly backend: Backend,
    context: object,
  ) {
    engines.set(context, this);
  }

  checkOpen(): void {
    if (this.#closing)
      throw new UpsweepError('disposed', 'The context has been disposed. Await calls before dispose().');
    if (this.#lost) throw this.#lost;
  }

  /** Runs `work` alone on the backend, after all that was asked for earlier. */
  async enqueue<Result>(work: () => Eventually<Result>): Promise<Result> {
    try {
      this.checkOpen();
      return await this.#queue.run(() => {
        this.checkOpen();
        const failure = this.#unreported;
        this.#unreported = undefined;
        if (failure) throw failure;
        return work();
      });
    } catch (error) {
      throw this.#noted(error);
    }
  }

  /** As `enqueue`, for work that is over at once and has no caller to tell. */
  post(work: () => void): void {
    const attempt = (): void => {
      try {
        if (!this.#closing) work();
      } catch (error) {
        this.#unreported ??= error;
      }
    };
    if (this.#queue.idle) attempt();
    else void this.#queue.run(attempt);
  }

  free(buffer: unknown): void {
    this.post(() => this.backend.free(buffer));
  }

  perform<Result>(name: string, plan: (call: Call) => Job<Result>): Promise<Result> {
    return this.run(new Call(this, name), plan);
  }

  /** Checks a call's arguments now, by `plan`, and runs the job that this gives in its turn. */
  async run<Result>(call: Call, plan: (call: Call) => Job<Result>, sources?: Set<string>): Promise<Result> {
    const job = call.plan(plan);
    const runner = new ImmediateRunner(this.backend, call.params.snapshot(), (done) => call.checkpoint(done));
    runner.sources = sources;
    let confirmation: Promise<void> | undefined;
    try {
      const result = await this.enqueue(async () => {
        try {
          call.checkLive();
          call.checkItems?.();
          const value = await job(runner);
          // Awaited outside the queue, so that the next call's work is queued while this one's runs.
          if (runner.unconfirmed) confirmation = this.#startSync();
          return value;
        } catch (error) {
          await Promise.allSettled([runner.flush()]);
          throw error;
        } finally {
          runner.freeAll();
        }
      });
      if (confirmation) await confirmation;
      call.finish();
      return result;
    } catch (error) {
      throw call.abandon(this.#noted(error));
    }
  }

  async sync(): Promise<void> {
    const [done] = await this.enqueue(() => [this.#startSync()] as const);
    await done.catch((error: unknown) => Promise.reject(this.#noted(error)));
  }

  /** Calls that have not settled reject with `disposed`. */
  close(): Promise<void> {
    return (this.#closing ??= this.#queue.run(async () => {
      await Promise.allSettled([...this.#syncs, this.#startSync()]);
      await this.backend.close();
    }));
  }

  #startSync(): Promise<void> {
    const done = new Promise<void>((resolve) => resolve(this.backend.sync()));
    const forget = (): boolean => this.#syncs.delete(done);
    this.#syncs.add(done);
    done.then(forget, forget);
    return done;
  }

  #noted(error: unknown): UpsweepError {
    const known = toUpsweepError(error, 'internal', 'The backend failed');
    if (known.code === 'device-lost') this.#lost ??= known;
    return known;
  }
}
