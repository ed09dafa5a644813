// Two prepared steps that pass a count between them on the device.
// #region example
import { type Context, type DeviceArray, ops, param } from '@upsweep/core';

/** The mean of the samples above each limit. */
export async function meansAbove(
  ctx: Context,
  samples: DeviceArray<'f32'>,
  limits: readonly number[],
): Promise<number[]> {
  const kept = await ctx.alloc('f32', samples.length);
  const count = await ctx.alloc('u32', 1);
  const mean = await ctx.alloc('f32', 1);
  const limit = param('f32', 0);

  const keep = await ctx.prepare('compact', samples, (v) => v.gt(limit), { out: kept, outCount: count });
  const average = await ctx.prepare('reduce', kept, ops.mean(), { activeLength: count, out: mean });

  const reads = limits.map((value) => {
    limit.set(value);
    keep.run();
    average.run();
    return mean.read(); // takes its place in call order, after these two runs
  });
  const means = (await Promise.all(reads)).map(([value]) => value!);

  for (const owned of [keep, average, kept, count, mean]) owned.dispose();
  return means;
}
// #endregion example
