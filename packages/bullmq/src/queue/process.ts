// What a worker does with a task. Any of it may happen twice, and then gives the same.
import type { Context } from '@upsweep/core';
import { type Job as BullJob, UnrecoverableError, WaitingChildrenError } from 'bullmq';
import { isWorthRetrying, shardError, Steps, type Summary } from '../steps';
import { childrenOf, type Range } from '../tree';
import { type JobQueue, taskId } from './job-queue';
import { encodeFailure, seal, type Step, type Task, unseal } from './messages';

export type Entry = BullJob<string, string>;

type Child = Range & Pick<Task, 'step'>;

class Processor {
  readonly #steps: Steps;

  constructor(
    ctx: Context,
    private readonly queue: JobQueue,
    private readonly entry: Entry,
    private readonly task: Task,
  ) {
    this.#steps = new Steps(ctx, queue.job, task.request);
  }

  async run(): Promise<unknown> {
    const { first, count, request } = this.task;
    const [summary] = await this.#await([{ step: 'merge', first, count }]);
    if (request.kind === 'reduce') return this.#steps.finish(summary!);
    await this.#await([{ step: 'spread', first, count }]);
    return undefined;
  }

  async merge(): Promise<Summary> {
    return this.#steps.merge(await this.#await(this.#children('merge', 'read')));
  }

  read(): Promise<Summary> {
    return this.#steps.summarize(this.task.shards[0]);
  }

  async spread(): Promise<void> {
    await this.#await(this.#children('spread', 'write'), async () => {
      const merged = await this.queue.bull.getJob(taskId(this.entry.name, 'merge', this.task));
      const summaries = this.#open(this.#children('merge', 'read'), (await merged?.getChildrenValues()) ?? {});
      const prefixes = await this.#steps.prefixes(this.task.before, summaries);
      return summaries.map(({ items }, at) => ({ before: prefixes[at]!, items }));
    });
  }

  write(): Promise<void> {
    const { shards, before, items } = this.task;
    return this.#steps.write(shards[0], before!, items!);
  }

  #children(ofNode: Step, ofLeaf: Step): Child[] {
    return childrenOf(this.task).map((range) => ({ ...range, step: range.count > 1 ? ofNode : ofLeaf }));
  }

  #idOf(child: Child): string {
    return taskId(this.entry.name, child.step, child);
  }

  /** BullMQ gives the values in any order, so each is looked up by its child's id. */
  #open(children: readonly Child[], values: Record<string, unknown>): Summary[] {
    return children.map((child) => unseal(values[this.queue.bull.toKey(this.#idOf(child))], this.#idOf(child)));
  }

  /** What the children gave. If they have yet to, it adds them and leaves, and the task starts over when they are done. */
  async #await(children: readonly Child[], extras?: () => Promise<Partial<Task>[]>): Promise<Summary[]> {
    const { queue, entry, task } = this;
    const values = await entry.getChildrenValues();
    const isMissing = (child: Child): boolean => !(queue.bull.toKey(this.#idOf(child)) in values);
    if (!children.some(isMissing)) return this.#open(children, values);
    const more = await extras?.();
    const tasks = children.map((child, at) => {
      const begin = child.first - task.first;
      return { ...task, ...child, ...more?.[at], shards: task.shards.slice(begin, begin + child.count) };
    });
    await queue.addChildren(entry.name, entry.id!, tasks.filter(isMissing));
    if (await entry.moveToWaitingChildren(entry.token!)) throw new WaitingChildrenError();
    return this.#open(children, await entry.getChildrenValues());
  }
}

/** Whether the task's run has been cancelled or has ended, which a task that a worker held then may outlive. */
export async function isOrphan(queue: JobQueue, entry: Entry): Promise<boolean> {
  return (await queue.runAt(unseal<Task>(entry.data, entry.id!).root)) !== entry.name;
}

export async function processTask(ctx: Context, queue: JobQueue, entry: Entry): Promise<string> {
  let task: Task | undefined;
  try {
    task = unseal<Task>(entry.data, entry.id!);
    if ((await queue.runAt(task.root)) !== entry.name) throw new UnrecoverableError('Its run is over.');
    return seal(await new Processor(ctx, queue, entry, task)[task.step](), entry.id!);
  } catch (error) {
    if (error instanceof WaitingChildrenError || error instanceof UnrecoverableError) throw error;
    const isOfShard = task?.step === 'read' || task?.step === 'write';
    const reason = encodeFailure(isOfShard ? shardError(queue.job, task!.shards[0], error) : error);
    throw isWorthRetrying(error) ? new Error(reason, { cause: error }) : new UnrecoverableError(reason);
  }
}
