// The CPU backend on more and more threads.
import { availableParallelism } from 'node:os';
import { type Context, createContext } from '@upsweep/core';
import { formatRatio } from '../results/format';
import type { Figures } from '../results/types';
import type { Suite } from './suite';
import { releaseInputs } from '../work/inputs';
import { workFor } from '../work/work';
import { PRIMITIVES, warmTimes } from './common';

/** The target for a scan and a pool of a host array on 16 threads. */
const HOST_SPEED_UP = 3;

export const scaling: Suite = {
  name: 'scaling',
  summary: 'The CPU backend on 1 to 16 threads, as far as there are cores',
  async run({ options, rigs, row }) {
    if (!rigs.some(({ name }) => name === 'cpu')) return;
    const { cpu } = await import('@upsweep/cpu');
    const { dtype = 'f32', size: length = 2 ** 26 } = options;
    const onOneThread = new Map<string, Figures>();

    for (const threads of [1, 2, 4, 8, 16].filter((count) => count <= availableParallelism())) {
      let ctx: Context | undefined;
      for (const [group, task] of Object.entries(PRIMITIVES)) {
        await row({ name: `${group}-threads-${threads}`, group, backend: 'cpu', dtype, length }, async () => {
          ctx ??= await createContext({ backend: cpu({ threads }) });
          const figures = await warmTimes(ctx, workFor(task, dtype, length), options.times);
          if (threads === 1) onOneThread.set(group, figures);
          const [resident, host] = (['resident', 'host'] as const).map((time) => {
            const [alone, now] = [onOneThread.get(group)?.[time], figures[time]];
            return alone && now && alone.median / now.median;
          });
          const notes = {
            threads,
            ...(resident && { 'over one thread': formatRatio(resident) }),
            ...(host && { 'host over one thread': formatRatio(host) }),
          };
          if (threads < 16 || !host || (task.primitive !== 'scan' && task.primitive !== 'pool'))
            return { ...figures, notes };
          const target = `plain array at ${formatRatio(HOST_SPEED_UP)} the speed of one thread`;
          const verdict = host >= HOST_SPEED_UP ? 'met' : 'missed';
          return { ...figures, notes, outcomes: [{ target, measured: formatRatio(host), value: host, verdict }] };
        });
      }
      releaseInputs();
      await ctx?.dispose();
    }
  },
};
