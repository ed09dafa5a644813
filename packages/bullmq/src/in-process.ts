// A run with no server: the same tree and the same steps, one after another.
import { setTimeout } from 'node:timers/promises';
import type { Context } from '@upsweep/core';
import { FIRST_BACKOFF, type Run } from './run';
import { isWorthRetrying, shardError, Steps, type Summary } from './steps';
import { childrenOf, type Range } from './tree';

interface Node extends Range {
  readonly summary: Summary;
  /** Kept only where there is a way down. */
  readonly children: readonly Node[];
}

export async function runInProcess(ctx: Context, run: Run): Promise<unknown> {
  const { job, request, shards, signal } = run;
  const steps = new Steps(ctx, job, request, signal);
  let done = 0;

  async function onShard<Result>({ first }: Range, work: (shard: unknown) => Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      signal.throwIfAborted();
      try {
        const result = await work(structuredClone(shards[first]));
        run.report?.(++done);
        return result;
      } catch (error) {
        if (attempt === run.attempts || !isWorthRetrying(error)) throw shardError(job, shards[first], error);
        await setTimeout(FIRST_BACKOFF * 2 ** (attempt - 1), undefined, { signal });
      }
    }
  }

  async function leaf(range: Range): Promise<Node> {
    return { ...range, summary: await onShard(range, (shard) => steps.summarize(shard)), children: [] };
  }

  async function up(range: Range): Promise<Node> {
    const children: Node[] = [];
    for (const child of childrenOf(range)) children.push(await (child.count > 1 ? up(child) : leaf(child)));
    const summary = await steps.merge(children.map((child) => child.summary));
    return { ...range, summary, children: request.kind === 'reduce' ? [] : children };
  }

  async function down({ children }: Node, before?: Summary): Promise<void> {
    const prefixes = await steps.prefixes(
      before,
      children.map((child) => child.summary),
    );
    for (const [at, child] of children.entries()) {
      if (child.count > 1) await down(child, prefixes[at]);
      else await onShard(child, (shard) => steps.write(shard, prefixes[at]!, child.summary.items));
    }
  }

  const root = await up({ first: 0, count: shards.length });
  return request.kind === 'reduce' ? steps.finish(root.summary) : down(root);
}
