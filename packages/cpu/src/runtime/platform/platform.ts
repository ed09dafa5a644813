// What differs between Node and a browser.

export interface Thread {
  post(message: unknown): void;
  /** Whether the worker keeps the process alive. It starts out not doing so. */
  hold(isBusy: boolean): void;
  stop(): Promise<unknown>;
}

export interface Platform {
  countProcessors(): number;
  /** Why no worker can share the work here, if none can. */
  whyNoWorkers(): Promise<string | undefined>;
  /** Copies bytes into or out of shared memory, if that is quicker than `set`. The two have one length, above 0. */
  readonly copy?: ((target: Uint8Array, source: Uint8Array) => void) | undefined;
  /** Starts a worker on `source`, which defines `serve` as worker.js does. */
  spawn(source: string, finished: () => void, died: (cause: unknown) => void): Thread;
}
