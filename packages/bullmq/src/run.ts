// One call of a cluster, with its arguments checked.
import { poolShape, UpsweepError } from '@upsweep/core';
import { checkFunction, checkInteger, checkOptions, invalid, show } from '@upsweep/core/shards';
import { isDeepStrictEqual } from 'node:util';
import { checkJob, type Job } from './job';
import type { Request } from './steps';

const COMMON_OPTIONS = ['id', 'attempts', 'signal', 'onProgress'];
const OWN_OPTIONS = {
  reduce: [],
  scan: ['exclusive'],
  pool: ['window', 'stride', 'dilation', 'padding', 'minCount', 'fill'],
};

/** The wait before a shard's second try, in milliseconds. It doubles from there. */
export const FIRST_BACKOFF = 200;

export interface Run {
  readonly job: Job;
  readonly request: Request;
  readonly shards: readonly unknown[];
  readonly id: string | undefined;
  readonly attempts: number;
  /** Its reason is the error to reject with. */
  readonly signal: AbortSignal;
  /** Nothing if nobody listens. It counts each shard once for `reduce`, and twice for the others. */
  readonly report: ((done: number) => void) | undefined;
  readonly total: number;
}

function copyShards(shards: unknown): unknown[] {
  if (!Array.isArray(shards)) throw invalid(`The shards must be an array, but are ${show(shards)}.`);
  return Array.from(shards, (shard: unknown, at) => {
    try {
      const copy: unknown = JSON.parse(JSON.stringify(shard));
      if (isDeepStrictEqual(copy, structuredClone(shard))) return copy;
    } catch {
      // It gets the same message.
    }
    throw invalid(
      `shards[${at}] is ${show(shard)}, which would not survive JSON. Name a shard by a string, or by plain data.`,
    );
  });
}

/** `stop` ends the run. The caller's own `signal` is tied to it until then. */
export function readRun(
  kind: Request['kind'],
  [given, list, settings, ...surplus]: readonly unknown[],
  stop: AbortController,
): Run {
  const what = `cluster.${kind}`;
  if (surplus.length) throw invalid(`${what} takes at most 3 arguments.`);
  const job = checkJob(given, `The first argument of ${what}`);
  const shards = copyShards(list);
  const {
    id,
    attempts = 3,
    signal,
    onProgress,
    ...options
  } = checkOptions(settings, [...OWN_OPTIONS[kind], ...COMMON_OPTIONS], what);
  if (id !== undefined && (typeof id !== 'string' || !id))
    throw invalid(`The option id must be a string, but is ${show(id)}.`);
  if (kind !== 'reduce' && !job.write)
    throw invalid(`${what} needs a job with a write function, but ${show(job.name)} has none.`);
  if (kind !== 'reduce' && job.groupCount !== undefined) {
    throw new UpsweepError(
      'unsupported',
      `Over shards, groups work in reduce but not in ${kind}. Use a job with no groupCount.`,
    );
  }
  if (kind === 'pool') {
    if (options.padding !== 'causal' || typeof options.window !== 'number') {
      throw invalid(
        `${what} takes one number as its window, and { padding: 'causal' }: a shard sees only those before it.`,
      );
    }
    poolShape([0], options as { window: number });
  }
  if (signal !== undefined && !(signal instanceof AbortSignal))
    throw invalid(`The option signal must be an AbortSignal, but is ${show(signal)}.`);
  const listener = onProgress === undefined ? undefined : checkFunction(onProgress, 'The option onProgress');
  const abort = (why: string, cause: unknown): void =>
    stop.abort(new UpsweepError('aborted', `${what} was aborted by ${why}.`, { cause }));
  if (signal?.aborted) abort('its signal', signal.reason);
  else signal?.addEventListener('abort', () => abort('its signal', signal.reason), { signal: stop.signal });

  const total = shards.length * (kind === 'reduce' ? 1 : 2);
  let reported = -1;
  function report(done: number): void {
    if (done <= reported) return;
    try {
      listener!((reported = done), total);
    } catch (error) {
      abort('an error in onProgress', error);
    }
  }
  return {
    job,
    request: { kind, options },
    shards,
    id,
    attempts: checkInteger(attempts, 'attempts', 1, 20),
    signal: stop.signal,
    report: listener && report,
    total,
  };
}
