// The caller's side: calls over shards, through a server or in this process.
import { setTimeout } from 'node:timers/promises';
import { type ContextOptions, createContext, UpsweepError, type WindowOptions } from '@upsweep/core';
import { checkInteger, checkOptions, type Options } from '@upsweep/core/shards';
import { runInProcess } from './in-process';
import type { ShardJob } from './job';
import { Follower } from './queue/follow';
import { openServer, type ServerOptions } from './queue/server';
import { readRun, type Run } from './run';
import type { Request } from './steps';

export interface ConnectOptions extends Partial<ServerOptions>, ContextOptions {
  /** How many milliseconds a call waits for a server that has gone away. Default: 30,000. */
  readonly reconnectTimeout?: number;
}

export interface RunOptions {
  /** Names the run, so that a caller that comes back after a crash picks it up. */
  readonly id?: string;
  /** How often a shard is tried when `read` or `write` throws. Default: 3. */
  readonly attempts?: number;
  /** Rejects the call with `aborted`, and cancels the shards that are waiting. */
  readonly signal?: AbortSignal;
  /** Counts shards. `scan` and `pool` read each one twice, and count it twice. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface ScanOptions extends RunOptions {
  /** Each result leaves out its own item. */
  readonly exclusive?: boolean;
}

export interface PoolOptions extends RunOptions, Pick<WindowOptions, 'minCount' | 'fill'> {
  readonly window: number;
  readonly stride?: number;
  readonly dilation?: number;
  readonly padding: 'causal';
}

/** Shards are JSON values, in the order of the data. `scan` and `pool` hand their results to the job's `write`. */
export interface Cluster {
  reduce<Shard, Result>(
    job: ShardJob<Shard, Result>,
    shards: readonly NoInfer<Shard>[],
    options?: RunOptions,
  ): Promise<Result>;
  scan<Shard>(job: ShardJob<Shard>, shards: readonly NoInfer<Shard>[], options?: ScanOptions): Promise<void>;
  pool<Shard>(job: ShardJob<Shard>, shards: readonly NoInfer<Shard>[], options: PoolOptions): Promise<void>;
  /** Rejects the pending calls with `disposed`. Their runs are cancelled, unless they have an `id`. */
  close(): Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
}

/** Where runs take place. */
interface Venue {
  /** `stop` makes the call reject at once. */
  perform(run: Run, stop: AbortController): Promise<unknown>;
  /** `ended` settles when every `perform` has. */
  close(ended: Promise<unknown>): Promise<void>;
}

async function inThisProcess({ backend }: Options): Promise<Venue> {
  const ctx = await createContext({ backend } as ContextOptions);
  return { perform: (run) => runInProcess(ctx, run), close: () => ctx.dispose() };
}

async function onServer(options: Options): Promise<Venue> {
  const patience = checkInteger(options.reconnectTimeout ?? 30_000, 'reconnectTimeout', 0, 2 ** 31 - 1);
  const server = await openServer(options);
  const { redis } = server;

  async function watchConnection(stop: AbortController): Promise<void> {
    for (let lastSeen = performance.now(); !stop.signal.aborted; await setTimeout(100, undefined, { ref: false })) {
      if (redis.status === 'ready') lastSeen = performance.now();
      else if (performance.now() - lastSeen > patience)
        stop.abort(server.unreachable(`It has been away for over ${patience} ms.`));
    }
  }

  return {
    async perform(run, stop) {
      void watchConnection(stop);
      const follower = new Follower(server, run);
      try {
        return await follower.result();
      } catch (error) {
        throw error instanceof UpsweepError ? error : server.unreachable(error);
      } finally {
        const { code } = (stop.signal.reason ?? {}) as Partial<UpsweepError>;
        const mayResume = run.id !== undefined && (code === 'disposed' || code === 'backend-unavailable');
        if (!mayResume) await follower.discard();
        await follower.close();
      }
    },
    async close(ended) {
      const away = new AbortController();
      void watchConnection(away);
      if (redis.status === 'ready') await Promise.race([ended, rejection(away.signal).catch(() => {})]);
      away.abort();
      redis.disconnect();
    },
  };
}

function rejection(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason as Error)));
}

/**
 * Opens a cluster. With no `connection`, jobs run in this process on `backend`, and give the same bits.
 * @example
 * const cluster = await connect({ connection: 'redis://localhost:6379' });
 * const std = await cluster.reduce(spread, files);
 * await cluster.close();
 */
export async function connect(given?: ConnectOptions): Promise<Cluster> {
  const options = checkOptions(given, ['connection', 'prefix', 'reconnectTimeout', 'backend'], 'connect');
  const venue = await (options.connection === undefined ? inThisProcess : onServer)(options);
  const pending = new Map<AbortController, Promise<unknown>>();
  const closedError = (): Error => new UpsweepError('disposed', 'This cluster has been closed. Connect again.');
  let closing: Promise<void> | undefined;

  async function call(kind: Request['kind'], args: readonly unknown[]): Promise<never> {
    if (closing) throw closedError();
    const stop = new AbortController();
    try {
      const run = readRun(kind, args, stop);
      stop.signal.throwIfAborted();
      const stopped = rejection(stop.signal);
      const performed = venue.perform(run, stop);
      pending.set(
        stop,
        performed.catch(() => {}).then(() => pending.delete(stop)),
      );
      const result = await Promise.race([stopped, performed]);
      run.report?.(run.total);
      stop.signal.throwIfAborted();
      return result as never;
    } finally {
      stop.abort();
    }
  }

  function close(): Promise<void> {
    for (const stop of pending.keys()) stop.abort(closedError());
    return (closing ??= venue.close(Promise.all(pending.values())));
  }

  return {
    reduce: (...args: unknown[]) => call('reduce', args),
    scan: (...args: unknown[]) => call('scan', args),
    pool: (...args: unknown[]) => call('pool', args),
    close,
    [Symbol.asyncDispose]: close,
  };
}
