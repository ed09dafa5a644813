// Code that is imported when a call first needs it.
import { toUpsweepError, UpsweepError } from './errors';
import { type Eventually, wait, type Work } from './work';

export interface Lazy<Module> {
  /** The module, at once if it is there already. A failed import is tried again by the next call. */
  (): Eventually<Module>;
  /** For code that cannot wait. If the module is not there yet, it throws for `untilLoaded` to catch. */
  now(): Module;
  /** Hands it the module, from code that has imported it statically. */
  provide(module: Module): void;
}

/** Tells whoever is reading a call or planning it to `load` a part, and then to start again. */
export class NotLoaded extends UpsweepError {
  constructor(readonly load: () => unknown) {
    super('load-failed', 'A part of Upsweep has not loaded yet. Await ctx.preload() first.');
  }
}

/** The result of `attempt`, which is run again after each part that it stops at has loaded. */
export function* untilLoaded<Result>(attempt: () => Result): Work<Result> {
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      yield* wait(error.load());
    }
  }
}

export function lazy<Module>(load: () => Promise<Module>): Lazy<Module> {
  let loaded: Module | undefined;
  const provide = (module: Module): Module => (loaded = module);
  const fail = (error: unknown): never => {
    const context = 'A part of Upsweep did not load. To work offline, await ctx.preload() while there is a network';
    throw toUpsweepError(error, 'load-failed', context);
  };
  const get = (): Eventually<Module> => loaded ?? load().then(provide, fail);
  const now = (): Module => {
    if (loaded) return loaded;
    throw new NotLoaded(get);
  };
  return Object.assign(get, { now, provide });
}
