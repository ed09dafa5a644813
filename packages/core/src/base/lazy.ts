// Code that is imported when a call first needs it.
import { toUpsweepError } from './errors';
import type { Eventually } from './work';

export interface Lazy<Module> {
  /** The module, at once if it is there already. A failed import is tried again by the next call. */
  (): Eventually<Module>;
  /** Hands it the module, from code that has imported it statically. */
  provide(module: Module): void;
}

export function lazy<Module>(load: () => Promise<Module>): Lazy<Module> {
  let loaded: Module | undefined;
  const provide = (module: Module): Module => (loaded = module);
  const fail = (error: unknown): never => {
    const context = 'A part of Upsweep did not load. To work offline, await ctx.preload() while there is a network';
    throw toUpsweepError(error, 'load-failed', context);
  };
  return Object.assign(() => loaded ?? load().then(provide, fail), { provide });
}
