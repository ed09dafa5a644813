// `@upsweep/bullmq` on one machine: what a shard costs, and what more workers bring.
import { availableParallelism } from 'node:os';
import { Skip } from '../../base/errors';
import { time } from '../../base/timing';
import { formatRatio, formatTime } from '../../results/format';
import type { Figures, Timing } from '../../results/types';
import type { Suite } from '../suite';
import type { Shard } from './job';
import { Processes } from './processes';

const EFFORT = { batchMs: 1, samples: 3, budgetMs: 1500 };
const BIG_SHARDS = { count: 64, length: 2 ** 21 };

/** Checks a run over these shards, and times it. With no `connection` it takes place in this process. */
async function timeRun(
  connection: string | undefined,
  count: number,
  length: number,
): Promise<Figures & { resident: Timing }> {
  const [{ connect }, { cpu }, { job }] = await Promise.all([
    import('@upsweep/bullmq'),
    import('@upsweep/cpu'),
    import('./job'),
  ]);
  const cluster = await connect(connection ? { connection } : { backend: cpu({ threads: 1 }) });
  try {
    const [shards, items] = [Array.from({ length: count }, (_, at): Shard => [at * length, length]), count * length];
    const got = await cluster.reduce(job, shards);
    const errors = [got.count / items, got.mean / ((items - 1) / 2), got.std / Math.sqrt((items * (items + 1)) / 12)];
    if (!errors.every((ratio) => Math.abs(ratio - 1) < 1e-11))
      throw new Error(`The result is wrong: ${JSON.stringify(got)}`);
    return { checked: 'whole', resident: await time(() => cluster.reduce(job, shards), undefined, EFFORT) };
  } finally {
    await cluster.close();
  }
}

export const cluster: Suite = {
  name: 'cluster',
  summary: '@upsweep/bullmq: the cost of a shard, and 1 to 8 workers. --size counts shards',
  async run({ options, rigs, row }) {
    if (!rigs.some(({ name }) => name === 'cpu')) return;
    const processes = new Processes();
    const measure = (name: string, group: string, length: number, work: () => Promise<Figures>): Promise<unknown> =>
      row({ name, group, backend: 'cpu', dtype: 'f64', length }, async () => {
        await import('@upsweep/bullmq').catch(() => Promise.reject(new Skip('It needs npm install @upsweep/bullmq.')));
        return work();
      });
    try {
      for (const count of options.size ? [options.size] : [100, 1000]) {
        for (const where of ['in-process', 'on-a-server']) {
          await measure(`shards-${count}-${where}`, 'overhead', 2 * count, async () => {
            const figures = await timeRun(
              where === 'in-process' ? undefined : await processes.withWorkers(1),
              count,
              2,
            );
            return { ...figures, notes: { 'a shard': formatTime(figures.resident.median / count) } };
          });
        }
      }
      const { count, length } = BIG_SHARDS;
      let alone: number | undefined;
      for (const workers of [1, 2, 4, 8].filter((many) => many <= availableParallelism())) {
        await measure(`workers-${workers}`, 'workers', count * length, async () => {
          const figures = await timeRun(await processes.withWorkers(workers), count, length);
          if (workers === 1) alone = figures.resident.median;
          return {
            ...figures,
            notes: { workers, ...(alone && { 'over one worker': formatRatio(alone / figures.resident.median) }) },
          };
        });
      }
    } finally {
      processes.stop();
    }
  },
};
