// A device whose failures all become errors. Left alone, WebGPU only logs them, and the results read back as zeros.
import { messageOf, UpsweepError } from '@upsweep/core/backend';
import { NUDGE_MILLISECONDS } from '../tuning';

/** What debuggers call the objects that no step has named. */
export const DEFAULT_LABEL = 'upsweep';

/** Each costs a promise. The third kind, `internal`, comes from compiling alone, whose own promise rejects with it. */
const SCOPES = ['validation', 'out-of-memory'] as const;

/** Shared by the contexts of a device, so that its `lost` promise keeps none of them alive. */
const losses = new WeakMap<GPUDevice, { error?: UpsweepError }>();

function watchForLoss(device: GPUDevice): { error?: UpsweepError } {
  const known = losses.get(device);
  if (known) return known;
  const loss: { error?: UpsweepError } = {};
  losses.set(device, loss);
  void device.lost.then(({ reason, message }) => {
    const text = `The WebGPU device was lost (${message || reason}). Create a new context, and upload the data again.`;
    loss.error = new UpsweepError('device-lost', text);
  });
  return loss;
}

export function outOfMemory(doing: string, detail: string): UpsweepError {
  return new UpsweepError(
    'out-of-memory',
    `WebGPU ran out of memory while ${doing}: ${detail}. Dispose of arrays, or work on a part at a time.`,
  );
}

/** Called after a failure. It rejects if it finds a better explanation. */
export type Diagnosis = () => Promise<unknown>;

export class Device {
  readonly #loss: { error?: UpsweepError };
  /** Settles when all the work submitted so far has been accepted or refused. */
  #verdicts: Promise<unknown> | undefined;
  #failure: UpsweepError | undefined;
  #waiting = 0;
  /** Firefox looks for finished work on each submit, and otherwise only ten times a second. */
  readonly #needsNudges = /\bFirefox\//.test(globalThis.navigator?.userAgent ?? '');

  constructor(readonly raw: GPUDevice) {
    this.#loss = watchForLoss(raw);
  }

  checkAlive(): void {
    if (this.#loss.error) throw this.#loss.error;
  }

  /**
   * Runs `work` inside error scopes, and gives its result and a promise of what went wrong. No other code can run
   * in between, so the scopes neither catch nor disturb the errors of whoever lent the device.
   */
  #watch<T>(doing: string, work: () => T): [T, Promise<UpsweepError | undefined>] {
    this.checkAlive();
    for (const scope of SCOPES) this.raw.pushErrorScope(scope);
    let result: T;
    let popped: Promise<GPUError | null>[];
    try {
      result = work();
    } catch (error) {
      throw this.#thrown(doing, error);
    } finally {
      popped = SCOPES.map(() => this.raw.popErrorScope().catch(() => null));
    }
    const verdict = Promise.all(popped).then(([memory, error]) => {
      if (memory) return outOfMemory(doing, memory.message.split('\n')[0]!);
      return error ? this.#thrown(doing, error.message) : undefined;
    });
    return [result, verdict];
  }

  #thrown(doing: string, cause: unknown): UpsweepError {
    if (cause instanceof UpsweepError) return cause;
    const detail = typeof cause === 'string' ? cause : messageOf(cause);
    return this.#loss.error ?? new UpsweepError('internal', `WebGPU failed while ${doing}: ${detail}`, { cause });
  }

  /** Makes something, and rejects unless the device accepts it. */
  async create<T>(doing: string, work: () => T): Promise<T> {
    const [result, verdict] = this.#watch(doing, work);
    const error = await verdict;
    this.checkAlive();
    if (error) throw error;
    return result;
  }

  /** What goes wrong in `work`, if anything. Nobody else hears of it. */
  refusalOf(work: () => void): Promise<UpsweepError | undefined> {
    return this.#watch('trying it', work)[1];
  }

  /** Does something without waiting to hear of it. If it fails, so does the next `wait`. */
  defer<T>(doing: string, work: () => T, diagnose?: Diagnosis): T {
    const [result, verdict] = this.#watch(doing, work);
    const recorded = verdict.then(async (error) => {
      if (!error) return;
      const cause = await diagnose?.().then(
        () => undefined,
        (found: UpsweepError) => found,
      );
      this.#failure ??= cause ?? error;
    });
    this.#verdicts = Promise.all([this.#verdicts, recorded]).then(() => undefined);
    return result;
  }

  submit(doing: string, record: (encoder: GPUCommandEncoder) => void, diagnose?: Diagnosis): void {
    const work = (): void => {
      const encoder = this.raw.createCommandEncoder();
      record(encoder);
      this.raw.queue.submit([encoder.finish()]);
    };
    this.defer(doing, work, diagnose);
  }

  /** Waits for a promise that settles when the queue gets somewhere. */
  async reached(doing: string, promise: Promise<unknown>): Promise<void> {
    const nudges = this.#needsNudges ? setInterval(() => this.raw.queue.submit([]), NUDGE_MILLISECONDS) : undefined;
    try {
      await this.explain(doing, promise);
    } finally {
      clearInterval(nudges);
    }
  }

  /** Waits for a promise of WebGPU's own, and names the cause if it rejects. */
  async explain<T>(doing: string, promise: Promise<T>): Promise<T> {
    try {
      return await promise;
    } catch (error) {
      // The news of a lost device may arrive after the first promise that it breaks.
      await new Promise((resolve) => setTimeout(resolve));
      throw this.#thrown(doing, error);
    }
  }

  /** Waits for `promise`, and rejects if any of the work so far has failed. */
  async wait(doing: string, promise: Promise<unknown>): Promise<void> {
    this.#waiting++;
    const [outcome] = await Promise.allSettled([this.reached(doing, promise), this.#verdicts]);
    const failure = this.#loss.error ?? this.#failure;
    // All the waits that are pending hear of a failure, and the later ones do not.
    if (--this.#waiting === 0) this.#failure = undefined;
    if (failure) throw failure;
    if (outcome.status === 'rejected') throw outcome.reason;
  }
}
