// The parts of planners that load, with their kernels, when a plan first needs them. Planning touches no device, so it
// simply stops at a part that is missing, and starts again once that is there.
import { type Lazy, lazy } from '@upsweep/core/backend';

export const PARTS = {
  fold: lazy(() => import('./fold')),
  laneTiles: lazy(() => import('./lane-tiles')),
  lookBack: lazy(() => import('./look-back')),
  runTiles: lazy(() => import('./run-tiles')),
  words: lazy(() => import('./words')),
};

class Missing extends Error {
  constructor(readonly loading: Promise<unknown>) {
    super('A part of a planner is not loaded yet.');
    // A caller that cannot wait drops it.
    loading.catch(() => undefined);
  }
}

export function need<Module>(part: Lazy<Module>): Module {
  const module = part();
  if (module instanceof Promise) throw new Missing(module);
  return module;
}

/** The result of `planning`, once all that it needs has loaded. */
export async function withParts<Result>(planning: () => Result): Promise<Result> {
  for (;;) {
    try {
      return planning();
    } catch (error) {
      if (!(error instanceof Missing)) throw error;
      await error.loading;
    }
  }
}
