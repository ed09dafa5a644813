// The main primitives on every backend that opens, each checked in full against a plain loop.
import type { Context } from '@upsweep/core';
import { readNpy } from '../../npy';
import type { Figures, Timing } from '../../results/types';
import { load } from '../../base/files';
import type { Settings, Suite } from '../suite';
import { timeWhenHot } from '../../base/timing';
import { alloc, call, prepare, withOwned } from '../../base/calls';
import { type DType, type HostArray, hostArray, isHalf, widthOf } from '../../base/dtypes';
import { Series } from '../../work/columns/series';
import { type Example, examplesFor } from './examples';

export const firstRun: Suite = {
  name: 'first-run',
  summary: 'Reduce, scan, pool, vote and sort, checked against plain loops, on random data or yours',
  async run({ options, rigs, row }) {
    const { dtype, data } = await dataFor(options, rigs.some(({ software }) => software) ? 2 ** 20 : 2 ** 22);
    const examples = examplesFor(data, dtype);
    const loopTimes = new Map<Example, Timing>();
    for (const rig of rigs) {
      for (const example of examples) {
        await row({ name: example.name, backend: rig.name, dtype, length: data.length }, async () => {
          const figures = await measure(rig.ctx, example, data, dtype, options.times);
          if (!figures.host && !figures.resident) return figures;
          if (!loopTimes.has(example)) loopTimes.set(example, await timeWhenHot(example.loop));
          return { ...figures, peers: [{ name: 'loop', timing: loopTimes.get(example) }] };
        });
      }
    }
  },
};

async function dataFor(
  { input, dtype = 'f32', size }: Settings,
  defaultSize: number,
): Promise<{ dtype: DType; data: HostArray }> {
  return input ? load(input, readNpy) : { dtype, data: new Series(dtype, size ?? defaultSize).toHost() };
}

function measure(
  ctx: Context,
  example: Example,
  data: HostArray,
  dtype: DType,
  times: Settings['times'],
): Promise<Figures> {
  const { primitive, output, options } = example;
  return withOwned(async (own) => {
    const out = hostArray(output.dtype, output.length);
    const hostOptions = { ...options, out, ...(isHalf(dtype) && { dtype }) };
    const onHost = (): Promise<unknown> => call(ctx, primitive, data, ...example.arguments, hostOptions);
    const result = (await onHost()) as HostArray;
    const found = example.check(result);
    const bytes = data.byteLength + result.length * widthOf(output.dtype);
    const host = times.includes('host') ? { ...(await timeWhenHot(onHost)), length: data.length, bytes } : undefined;
    const figures = { bytes, checked: 'every result', host, notes: { result: found } };
    if (!times.includes('resident')) return figures;

    const x = own(await alloc(ctx, dtype, data.length));
    await x.write(data);
    const deviceOut = own(await alloc(ctx, output.dtype, output.length));
    const outCount = primitive === 'compact' ? own(await ctx.alloc('u32', 1)) : undefined;
    const step = own(
      await prepare(ctx, primitive, x, ...example.arguments, {
        ...options,
        out: deviceOut,
        ...(outCount && { outCount }),
      }),
    );
    step.run();
    example.check((await deviceOut.read()).subarray(0, (await outCount?.read())?.[0]));
    return { ...figures, resident: await timeWhenHot(step.run.bind(step), () => ctx.sync()) };
  });
}
