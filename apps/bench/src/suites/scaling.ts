// The CPU backend on more and more threads.
import { availableParallelism } from 'node:os';
import { type Context, createContext } from '@upsweep/core';
import { formatRatio } from '../results/format';
import type { Suite } from '../run/suite';
import { releaseInputs } from '../work/inputs';
import { workFor } from '../work/work';
import { PRIMITIVES, warmTimes } from './common';

export const scaling: Suite = {
  name: 'scaling',
  summary: 'The CPU backend on 1 to 16 threads, as far as there are cores',
  async run({ options, rigs, row }) {
    if (!rigs.some(({ name }) => name === 'cpu')) return;
    const { cpu } = await import('@upsweep/cpu');
    const { dtype = 'f32', size: length = 2 ** 26 } = options;
    const onOneThread = new Map<string, number | undefined>();

    for (const threads of [1, 2, 4, 8, 16].filter((count) => count <= availableParallelism())) {
      let ctx: Context | undefined;
      for (const [group, task] of Object.entries(PRIMITIVES)) {
        await row({ name: `${group}-threads-${threads}`, group, backend: 'cpu', dtype, length }, async () => {
          ctx ??= await createContext({ backend: cpu({ threads }) });
          const figures = await warmTimes(ctx, workFor(task, dtype, length), options.times);
          const { median } = (figures.resident ?? figures.host)!;
          if (threads === 1) onOneThread.set(group, median);
          const alone = onOneThread.get(group);
          return { ...figures, notes: { threads, ...(alone && { 'over one thread': formatRatio(alone / median) }) } };
        });
      }
      releaseInputs();
      await ctx?.dispose();
    }
  },
};
