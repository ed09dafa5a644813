// What differs between Node and a browser.

export interface Thread {
  post(message: unknown): void;
  /** Whether the worker keeps the process alive. It starts out not doing so. */
  hold(isBusy: boolean): void;
  stop(): Promise<unknown>;
}

export interface Platform {
  /** How many threads to use, given how many were asked for. */
  countThreads(wanted: number | undefined): number;
  /** Starts a worker on `source`, which defines `serve` as worker.js does. */
  spawn(source: string, finished: () => void, died: (cause: unknown) => void): Thread;
  /** Resolves after the event loop has turned. */
  readonly nextTurn: () => Promise<void>;
}
