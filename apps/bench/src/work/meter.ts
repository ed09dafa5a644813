// Watches what core asks of a backend while some code runs. The backend is left as it was, so timing pays nothing.
import type { Context } from '@upsweep/core';
import { backendOf } from '@upsweep/core/backend';

/**
 * Also gives the steps' scratch plus the most that core held in buffers of its own. That is unknown if the backend does
 * not state its scratch.
 */
export async function metered<T>(
  ctx: Context,
  body: () => Promise<T>,
): Promise<[result: T, scratchBytes: number | undefined]> {
  const backend = backendOf(ctx);
  const { alloc, free, prepare } = backend;
  const held = new Map<unknown, number>();
  let [stepBytes, mostHeld] = [0, 0];
  let preparing = false;

  backend.alloc = async (bytes, ...how) => {
    const buffer = await alloc.call(backend, bytes, ...how);
    // What a backend allocates for a step is in that step's own figure.
    if (!preparing) held.set(buffer, bytes);
    mostHeld = Math.max(
      mostHeld,
      [...held.values()].reduce((total, size) => total + size, 0),
    );
    return buffer;
  };
  backend.free = (buffer) => {
    held.delete(buffer);
    free.call(backend, buffer);
  };
  backend.prepare = async (plan, reusable) => {
    preparing = true;
    try {
      const step = await prepare.call(backend, plan, reusable);
      stepBytes += step.scratchBytes ?? NaN;
      return step;
    } finally {
      preparing = false;
    }
  };
  try {
    const result = await body();
    const scratchBytes = stepBytes + mostHeld;
    return [result, Number.isNaN(scratchBytes) ? undefined : scratchBytes];
  } finally {
    Object.assign(backend, { alloc, free, prepare });
  }
}
