// The queue of one version of a job, and the BullMQ flows in it. A run is one flow, which grows as workers unfold it.
import { type JobsOptions, Queue } from 'bullmq';
import type { Job } from '../job';
import { FIRST_BACKOFF } from '../run';
import type { Range } from '../tree';
import { digest, seal, type Step, type Task } from './messages';
import type { Server } from './server';

/** It changes with the tasks or the tree, so that releases which disagree on them share no queue. */
const PROTOCOL = 1;

const STATES = ['wait', 'active', 'delayed', 'waiting-children', 'completed', 'failed', 'paused'];
const BOOKKEEPING = ['meta', 'events', 'id', 'marker', 'stalled', 'stalled-check'];
const DELETE_IF_EMPTY = `
  if redis.call('EXISTS', unpack(KEYS, 1, ${STATES.length})) == 0 then redis.call('DEL', unpack(KEYS, ${STATES.length + 1})) end`;

/** `run` is the name of all the jobs of one run. No other run has it, not even one with the same id. */
export function taskId(run: string, step: Step, { first, count }: Range): string {
  return `${run}.${step}.${first}.${count}`;
}

/** Nothing for the root of a run. */
export function parseTaskId(id: string): (Range & { step: Step }) | undefined {
  const [, step, first, count] = /^\w+\.\w+\.(\w+)\.(\d+)\.(\d+)$/.exec(id) ?? [];
  return step ? { step: step as Step, first: Number(first), count: Number(count) } : undefined;
}

export class JobQueue {
  readonly bull: Queue<string, string>;
  /** Every worker with a job of this name listens to the first, and those of this version to the second too. */
  readonly channels: readonly [anyVersion: string, thisVersion: string];

  constructor(
    readonly server: Server,
    readonly job: Job,
  ) {
    const { redis, prefix } = server;
    const name = encodeURIComponent(job.name);
    // Nobody reads the events, and they hold copies of states.
    const streams = { events: { maxLen: 10 } };
    this.bull = new Queue(`${name}-${digest(`${PROTOCOL} ${job.description}`)}`, {
      connection: redis,
      prefix,
      streams,
    });
    // The commands that it concerns fail or wait by themselves.
    this.bull.on('error', () => {});
    const place = `${prefix}:${redis.options.db}`;
    this.channels = [`${place}:${name}`, `${place}:${this.bull.name}`];
  }

  /** It does nothing if a run with that id is there. */
  async start(run: string, task: Task): Promise<void> {
    await this.bull.add(run, seal(task, task.root), { ...this.#retries(task), jobId: task.root });
  }

  /** The newest task goes first, so that the tree is worked depth first and few states exist at a time. */
  async addChildren(run: string, parent: string, tasks: readonly Task[]): Promise<void> {
    const jobs = tasks.map((task) => {
      const jobId = taskId(run, task.step, task);
      // The way down needs what the children of a merge gave.
      const isKept = task.step === 'merge' && task.request.kind !== 'reduce';
      const flow = { parent: { id: parent, queue: this.bull.qualifiedName }, failParentOnFailure: true };
      return {
        name: run,
        data: seal(task, jobId),
        opts: { ...this.#retries(task), ...flow, jobId, lifo: true, removeOnComplete: !isKept },
      };
    });
    await this.bull.addBulk(jobs.reverse());
  }

  /** The name of the run with this root, if there is one. It spares fetching the root's list of shards. */
  runAt(root: string): Promise<string | null> {
    return this.server.redis.hget(this.bull.toKey(root), 'name');
  }

  /** The ids of the children of a task that are in this state. */
  async children(id: string, state: 'pending' | 'done' | 'failed'): Promise<string[]> {
    const [{ redis }, key] = [this.server, this.bull.toKey(id)];
    const keys = await (state === 'pending'
      ? redis.smembers(`${key}:dependencies`)
      : state === 'done'
        ? redis.hkeys(`${key}:processed`)
        : redis.zrange(`${key}:unsuccessful`, 0, -1));
    return keys.map((child) => child.slice(this.bull.toKey('').length));
  }

  /** Removes a task and all below it, but for those that a worker holds. Says whether the task itself is gone. */
  async discard(id: string): Promise<boolean> {
    if (await this.bull.remove(id)) return true;
    const children = await Promise.all(
      (['pending', 'done', 'failed'] as const).map((state) => this.children(id, state)),
    );
    if (!(await this.bull.remove(id, { removeChildren: false }))) return false;
    for (const child of children.flat()) await this.discard(child);
    return true;
  }

  /** BullMQ makes these keys again when it needs them. */
  async tidy(): Promise<void> {
    const keys = [...STATES, ...BOOKKEEPING].map((name) => this.bull.toKey(name));
    await this.server.redis.eval(DELETE_IF_EMPTY, keys.length, ...keys);
  }

  #retries({ attempts }: Task): JobsOptions {
    return { attempts, backoff: { type: 'exponential', delay: FIRST_BACKOFF } };
  }
}
