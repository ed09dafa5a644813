// Work that may have to wait, written once as a generator, and the two drivers that run it.
import { unsupported } from './errors';

/** A value or a promise of one. A backend that has the answer at once saves the caller a turn by giving it. */
export type Eventually<T> = T | Promise<T>;

/** Yields each promise that it has to wait for. Call other work with `yield*`. */
export type Work<Result = void> = Generator<Promise<unknown>, Result, unknown>;

function isPending<T>(value: Eventually<T>): value is Promise<T> {
  return typeof (value as Promise<T> | undefined)?.then === 'function';
}

/** `await`, for work. */
export function* wait<T>(value: Eventually<T>): Work<T> {
  return isPending(value) ? ((yield value) as T) : value;
}

/** Runs work to its end, and gives a promise only if it has to wait. */
export function drive<Result>(work: Work<Result>): Eventually<Result> {
  const first = work.next();
  return first.done ? first.value : driveOn(work, first.value);
}

async function driveOn<Result>(work: Work<Result>, pending: Promise<unknown>): Promise<Result> {
  for (;;) {
    const next = await pending.then(
      (value) => work.next(value),
      (error: unknown) => work.throw(error),
    );
    if (next.done) return next.value;
    pending = next.value;
  }
}

/** Runs work to its end on the spot. */
export function driveNow<Result>(work: Work<Result>): Result {
  let next = work.next();
  while (!next.done) next = work.throw(unsupported('This call has to wait, so it needs an asynchronous context.'));
  return next.value;
}
