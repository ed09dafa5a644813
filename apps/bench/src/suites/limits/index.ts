// The largest sizes, a long stream, and the manners of a process.
import { freemem } from 'node:os';
import { formatBytes } from '../../results/format';
import type { Figures } from '../../results/types';
import { Skip } from '../../base/errors';
import type { Rig } from '../../base/rig';
import type { Suite } from '../suite';
import { hasCode } from '../../base/calls';
import { releaseInputs } from '../../work/inputs';
import { measureHost, measureResident } from '../../work/measure';
import type { Work } from '../../work/task';
import { workFor } from '../../work/work';
import { PRIMITIVES } from '../common';
import { earlyStop } from './early-stop';
import { growthUnderLoad } from './load';
import { flatMemory, idleCpu, longestStall } from './manners';
import { rollingMeanOfStream } from './stream';

/** Lengths of `f32` past 2^31 items on CUDA, and past 2 GiB elsewhere. */
const HUGE = { cuda: 2 ** 31 + 1_000_003, webgpu: 2 ** 29 + 1_000_003, cpu: 2 ** 29 + 1_000_003 };
/** 10 GB of `f32`. */
const STREAM_LENGTH = 2.5e9;
const CALLS = 10_000;
const LOAD_COUNTS = [
  ['queue', 1e5],
  ['dispose', 1e5],
  ['stream-pool', 1e6],
] as const;

export const limits: Suite = {
  name: 'limits',
  summary: 'Arrays past 2 GiB, a 10 GB stream, event-loop stalls, idle CPU, flat memory, load and early stops',
  async run({ options, rigs, row }) {
    const each = async (
      name: string,
      own: (rig: Rig) => number,
      measure: (rig: Rig, length: number) => Promise<Figures>,
      on = rigs,
    ): Promise<void> => {
      for (const rig of on) {
        const length = Math.min(own(rig), options.size ?? (rig.software ? 2 ** 22 : Infinity));
        await row({ name, backend: rig.name, dtype: 'f32', length }, () => measure(rig, length));
      }
    };

    // The rows that watch the process's memory come first, while it is still small.
    await each(
      'stream',
      () => STREAM_LENGTH,
      ({ ctx }, length) => rollingMeanOfStream(ctx, length, length === STREAM_LENGTH),
    );
    await each(
      'flat-calls',
      () => 1000,
      ({ ctx }, length) => flatMemory(ctx, length, CALLS, 'calls'),
    );
    await each(
      'flat-thresholds',
      () => 1000,
      ({ ctx }, length) => flatMemory(ctx, length, CALLS, 'thresholds'),
    );
    await each(
      'stall',
      () => 2 ** 27,
      ({ ctx }, length) => longestStall(ctx, length),
    );
    await each(
      'stall-in-a-loop',
      () => 50_000,
      ({ ctx }, length) => longestStall(ctx, length, 1000),
    );
    await each(
      'idle',
      () => 2 ** 22,
      ({ ctx }, length) => idleCpu(ctx, length),
    );
    releaseInputs();
    // These test core, and a GPU's trips would only hide its share.
    const onCpu = rigs.filter(({ name }) => name === 'cpu');
    for (const [name, count] of LOAD_COUNTS) {
      await each(
        `growth-${name}`,
        () => count,
        ({ ctx }, length) => growthUnderLoad(ctx, name, length),
        onCpu,
      );
    }
    await each(
      'early-stop',
      () => 2 ** 27,
      ({ ctx }, length) => earlyStop(ctx, length),
    );
    for (const name of ['sum', 'scan', 'pool-max-64', 'compact'] as const) {
      await each(
        `huge-${name}`,
        (rig) => HUGE[rig.name],
        (rig, length) => huge(rig, workFor(PRIMITIVES[name], 'f32', length)),
      );
    }
  },
};

/** Device arrays on a GPU. Host arrays on the CPU, where input and output together exceed WASM's memory. */
async function huge({ name, ctx }: Rig, work: Work): Promise<Figures> {
  const room = 8 * work.length;
  if (name === 'cpu' && freemem() < 1.5 * room) throw new Skip(`It needs ${formatBytes(1.5 * room)} of free memory.`);
  try {
    const figures = await (name === 'cpu' ? measureHost : measureResident)(ctx, work, {
      batchMs: 0,
      samples: 1,
      budgetMs: 0,
    });
    return { ...figures, cold: undefined };
  } catch (error) {
    if (!hasCode(error, 'out-of-memory')) throw error;
    throw new Skip(`It needs ${formatBytes(room)} of free device memory.`, { cause: error });
  }
}
