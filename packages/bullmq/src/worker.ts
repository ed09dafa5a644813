// A worker: one context, and a BullMQ worker for each job.
import { type Context, type ContextInfo, type ContextOptions, createContext, UpsweepError } from '@upsweep/core';
import { checkFunction, checkInteger, checkOptions, invalid, show } from '@upsweep/core/shards';
import { Worker } from 'bullmq';
import { checkJob, type Job, type ShardJob } from './job';
import { JobQueue } from './queue/job-queue';
import { type Entry, isOrphan, processTask } from './queue/process';
import { openServer, type Server, type ServerOptions } from './queue/server';

/** A shard that takes this many workers down with it fails the run. */
const MOST_STALLS = 3;

export interface WorkerOptions extends ServerOptions, ContextOptions {
  readonly jobs: readonly ShardJob[];
  /** How many shards of one job it works on at a time. Raise it where `read` mostly waits. Default: 1. */
  readonly concurrency?: number;
  /** After this many milliseconds with no sign of life, its shards go to other workers. Default: 30,000. */
  readonly lockDuration?: number;
  /** Hears of a job that differs from a caller's, a lost device, and trouble with the server. Default: `console.error`. */
  readonly onError?: (error: UpsweepError) => void;
}

export interface ShardWorker {
  /** That of its context. */
  readonly info: ContextInfo;
  /** Finishes the shards at hand, and takes no more. */
  close(): Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
}

interface Settings {
  readonly concurrency: number;
  readonly lockDuration: number;
  report(error: UpsweepError): void;
}

function readJobs(value: unknown): Job[] {
  if (!Array.isArray(value) || !value.length) throw invalid(`jobs must be an array of jobs, but is ${show(value)}.`);
  const jobs = Array.from(value, (job, at) => checkJob(job, `jobs[${at}]`));
  const twice = jobs.find(({ name }, at) => jobs.findIndex((other) => other.name === name) < at);
  if (twice) throw invalid(`Two jobs are named ${show(twice.name)}. Rename one.`);
  return jobs;
}

function serve(ctx: Context, queue: JobQueue, { concurrency, lockDuration, report }: Settings): Worker<string, string> {
  const { server } = queue;
  const worker = new Worker<string, string>(queue.bull.name, (entry) => processTask(ctx, queue, entry), {
    connection: server.redis,
    prefix: server.prefix,
    concurrency,
    lockDuration,
    stalledInterval: lockDuration,
    maxStalledCount: MOST_STALLS,
    runRetryDelay: 1000,
  });
  // The caller could not remove a task while this worker held it.
  async function clearIfOrphan(entry: Entry | undefined): Promise<void> {
    if (!entry?.parentKey || !(await isOrphan(queue, entry))) return;
    await queue.discard(entry.id!);
    await queue.tidy();
  }
  const reportTrouble = (error: unknown): void => report(server.unreachable(error));
  worker.on('error', reportTrouble);
  worker.on('completed', (entry) => void clearIfOrphan(entry).catch(reportTrouble));
  worker.on('failed', (entry, { cause }) => {
    if (cause instanceof UpsweepError && cause.code === 'device-lost') report(cause);
    clearIfOrphan(entry).catch(reportTrouble);
  });
  return worker;
}

/** Callers count the listeners to tell whether any worker has their version, and say here which theirs is. */
async function announce(server: Server, queues: readonly JobQueue[], report: Settings['report']): Promise<() => void> {
  const listener = server.redis.duplicate();
  listener.on('error', () => {});
  listener.on('message', (channel, wanted) => {
    const job = queues.find(({ channels }) => channels[0] === channel)?.job;
    if (!job || wanted === job.description) return;
    report(
      invalid(
        `Job ${show(job.name)} differs from a caller's, so this worker leaves it. Here: ${job.description}. There: ${wanted}.`,
      ),
    );
  });
  await listener
    .subscribe(...queues.flatMap(({ channels }) => channels))
    .catch((error: unknown) => report(server.unreachable(error)));
  return () => listener.disconnect();
}

/**
 * Works on the shards of these jobs until it is closed, or until its device is lost.
 * @example
 * const worker = await startWorker({ connection, jobs: [spread], backend: [cuda(), cpu()] });
 */
export async function startWorker(given: WorkerOptions): Promise<ShardWorker> {
  const known = ['connection', 'prefix', 'jobs', 'backend', 'concurrency', 'lockDuration', 'onError'];
  const options = checkOptions(given, known, 'startWorker');
  const jobs = readJobs(options.jobs);
  const onError = checkFunction(options.onError ?? console.error, 'The option onError');
  const settings: Settings = {
    concurrency: checkInteger(options.concurrency ?? 1, 'concurrency', 1, 1024),
    lockDuration: checkInteger(options.lockDuration ?? 30_000, 'lockDuration', 100, 2 ** 31 - 1),
    report(error) {
      // It would fail every further shard, and use up their attempts.
      if (error.code === 'device-lost') close().catch(onError);
      onError(error);
    },
  };
  const server = await openServer(options);
  const ctx = await createContext({ backend: options.backend } as ContextOptions).catch((error: unknown) => {
    server.redis.disconnect();
    throw error;
  });
  const queues = jobs.map((job) => new JobQueue(server, job));
  const leave = await announce(server, queues, settings.report);
  const workers = queues.map((queue) => serve(ctx, queue, settings));
  let closing: Promise<void> | undefined;

  async function shutDown(): Promise<void> {
    leave();
    const isAway = server.redis.status !== 'ready';
    try {
      await Promise.all(workers.map((worker) => worker.close(isAway)));
      if (!isAway) await Promise.all(queues.map((queue) => queue.tidy()));
    } finally {
      server.redis.disconnect();
      await ctx.dispose();
    }
  }
  function close(): Promise<void> {
    return (closing ??= shutDown());
  }
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));
  return { info: ctx.info, close, [Symbol.asyncDispose]: close };
}
