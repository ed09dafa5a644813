// The caller's side of a run on a server. It only asks how the run stands, so it can come and go.
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { UpsweepError } from '@upsweep/core';
import { invalid, show } from '@upsweep/core/shards';
import type { Run } from '../run';
import { shardError } from '../steps';
import { JobQueue, parseTaskId } from './job-queue';
import { decodeFailure, digest, seal, unseal } from './messages';
import type { Server } from './server';

/** In milliseconds. A run is asked after this share of its time so far, within these bounds. */
const POLLING = { share: 1 / 20, least: 2, most: 250 };
/** How long there may be only workers of another version, as while workers restart. */
const VERSION_GRACE = 3000;

export class Follower {
  readonly #queue: JobQueue;
  readonly #root: string;
  /** Of all that decides the result. It opens the run's name. */
  readonly #digest: string;
  #isOurs = false;
  #lastSuitable = performance.now();

  constructor(
    server: Server,
    private readonly run: Run,
  ) {
    this.#queue = new JobQueue(server, run.job);
    this.#root = `run-${encodeURIComponent(run.id ?? randomUUID())}`;
    const options = Object.entries(run.request.options).filter(([, value]) => value !== undefined);
    this.#digest = digest(seal([run.request.kind, options.sort(), run.shards], ''));
  }

  async result(): Promise<unknown> {
    const { signal, report, total } = this.run;
    const start = performance.now();
    for (let lastLook = start; ;) {
      signal.throwIfAborted();
      const state = await this.#queue.bull.getJobState(this.#root);
      // A run is also gone if another caller with its id has taken the result, or if the server has lost it.
      if (state === 'unknown' || !this.#isOurs) await this.#start();
      else if (state === 'failed') throw await this.#failureOf(this.#root);
      else if (state === 'completed') {
        const root = await this.#queue.bull.getJob(this.#root);
        if (root?.finishedOn && root.name.startsWith(this.#digest) && !(await root.isFailed()))
          return unseal(root.returnvalue, this.#root);
        this.#isOurs = false;
      } else if (performance.now() - lastLook >= POLLING.most) {
        lastLook = performance.now();
        await this.#checkWorkers();
        report?.(Math.min(await this.#progress(), total - 1));
      }
      const pause = Math.min(Math.max((performance.now() - start) * POLLING.share, POLLING.least), POLLING.most);
      await setTimeout(pause, undefined, { signal });
    }
  }

  /** Removes the run from the server. A worker holds its root only for a moment, or until its lock runs out. */
  async discard(): Promise<void> {
    const queue = this.#queue;
    const isThere = async (): Promise<boolean> => !!(await queue.runAt(this.#root))?.startsWith(this.#digest);
    while ((await isThere()) && !(await queue.discard(this.#root))) await setTimeout(POLLING.most);
    await queue.tidy();
  }

  close(): Promise<void> {
    return this.#queue.bull.close();
  }

  async #start(): Promise<void> {
    const { job, request, attempts, shards, id, signal } = this.run;
    const [queue, root] = [this.#queue, this.#root];
    signal.throwIfAborted();
    const name = `${this.#digest}.${randomUUID().slice(0, 8)}`;
    await queue.start(name, { step: 'run', root, request, attempts, shards, first: 0, count: shards.length });
    if ((await queue.runAt(root))?.startsWith(this.#digest) === false) {
      throw invalid(
        `A run with the id ${show(id)} is under way, but with other shards or options. Give this one another id.`,
      );
    }
    this.#isOurs = true;
    // A server may deny channels, and the run needs none.
    await queue.server.redis.publish(queue.channels[0], job.description).catch(() => {});
  }

  async #checkWorkers(): Promise<void> {
    const { server, channels, job } = this.#queue;
    const [, any, , suitable] = await server.redis.pubsub('NUMSUB', ...channels).catch(() => []);
    if (suitable || !any) this.#lastSuitable = performance.now();
    if (performance.now() - this.#lastSuitable < VERSION_GRACE) return;
    throw invalid(
      `Job ${show(job.name)} differs on every worker that has it, so none computes it. Here it is: ${job.description}. ` +
        'Start the workers from the same code.',
    );
  }

  /** How many shards are done below a task. One that has no children yet, or none any more, counts as not begun. */
  async #progress(id = this.#root): Promise<number> {
    const [done, pending] = await Promise.all([this.#queue.children(id, 'done'), this.#queue.children(id, 'pending')]);
    const countOf = (child: string): number => parseTaskId(child)?.count ?? 0;
    const nodes = pending.filter((child) => !done.includes(child) && countOf(child) > 1);
    const below = await Promise.all(nodes.map((child) => this.#progress(child)));
    return [...done.map(countOf), ...below].reduce((sum, count) => sum + count, 0);
  }

  /** A parent fails with its child, so the cause lies at the end of the chain. */
  async #failureOf(id: string): Promise<UpsweepError> {
    const [child] = await this.#queue.children(id, 'failed');
    if (child) return this.#failureOf(child);
    const reason =
      (await this.#queue.bull.getJob(id))?.failedReason ?? 'Another caller with its id has taken the reason.';
    const task = parseTaskId(id);
    const error = new UpsweepError('internal', reason);
    return (
      decodeFailure(reason) ??
      (task?.count === 1 ? shardError(this.run.job, this.run.shards[task.first], error) : error)
    );
  }
}
