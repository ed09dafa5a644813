// Checks a piece of work and then times it: resident, or from host array to host array.
import type { Context } from '@upsweep/core';
import { backendOf } from '@upsweep/core/backend';
import type { Figures } from '../results/types';
import { type Effort, SPIN_UP, time } from '../run/timing';
import { alloc, call, type OnDevice, withOwned } from './calls';
import { check, checkCount } from './check';
import { type HostArray, hostArray, isHalf, widthOf } from './dtypes';
import { deviceInput, hostInput } from './inputs';
import { metered } from './meter';
import { repeatable } from './repeatable';
import type { Work } from './work';

/** The code that each context has compiled. A later row with the same code has no cold time. */
const compiled = new WeakMap<Context, Set<string>>();

function asInput<T>([a, b]: readonly T[]): unknown {
  return b === undefined ? a : { a, b };
}

function asOut<T>({ outputs }: Work, arrays: readonly T[]): unknown {
  return outputs.length === 1 ? arrays[0] : Object.fromEntries(outputs.map(({ name }, k) => [name, arrays[k]]));
}

/** Works on device arrays, into fresh, zeroed ones. Without an `effort`, it gives the cold time alone. */
export function measureResident(ctx: Context, work: Work, effort?: Effort): Promise<Figures> {
  return withOwned(async (own) => {
    const [inputOffset, outputOffset] = work.task.offsets ?? [0, 0];
    const inputs: OnDevice[] = [];
    for (const series of work.columns) inputs.push(await deviceInput(ctx, series, inputOffset));
    const outs = await Promise.all(
      work.outputs.map(async ({ dtype, capacity }) =>
        own(await alloc(ctx, dtype, outputOffset + capacity)).subarray(outputOffset, outputOffset + capacity),
      ),
    );
    const offsets = work.segments && own(await ctx.upload(work.segments.toHost()));
    const options = { ...work.options, out: asOut(work, outs), ...(offsets && { offsets }) };
    await ctx.sync();

    const start = performance.now();
    const [step, scratchBytes] = await metered(ctx, async () => {
      const first = own(await repeatable(ctx, work, asInput(inputs), options));
      await first.run();
      await first.wait();
      return first;
    });
    const elapsed = performance.now() - start;
    const sources = compiled.get(ctx) ?? new Set();
    const source = step.source?.() ?? JSON.stringify([work.task, work.dtype]);
    const cold = sources.has(source) ? undefined : elapsed;
    compiled.set(ctx, sources.add(source));

    if (work.task.primitive === 'compact') checkCount(work, await step.kept());
    const checked = await check(work, (column, from, to) => outs[column]!.subarray(from, to).read());
    // Under Vulkan a card slows its clock while a shader compiles and results are checked, and needs work to speed up.
    if (effort && ctx.info.name === 'webgpu' && !backendOf(ctx).software) await time(step.run, step.wait, SPIN_UP);
    const resident = effort && (await time(step.run, step.wait, effort));
    const unfilled = work.outputs.reduce((sum, out) => sum + (out.capacity - out.length) * widthOf(out.dtype), 0);
    const peakBytes = scratchBytes === undefined ? undefined : work.bytes + unfilled + scratchBytes;
    return { bytes: work.bytes, checked, cold, resident, scratchBytes, peakBytes };
  });
}

/** Makes ordinary calls on typed arrays, with `out` given. Without an `effort`, it only checks. */
export async function measureHost(ctx: Context, work: Work, effort?: Effort): Promise<Figures> {
  const input = asInput(work.columns.map(hostInput));
  const outs = work.outputs.map(({ dtype, capacity }) => hostArray(dtype, capacity));
  const options = {
    ...work.options,
    out: asOut(work, outs),
    ...(work.segments && { offsets: work.segments.toHost() }),
    ...(isHalf(work.dtype) && { dtype: work.dtype }),
  };
  const run = (): Promise<unknown> => call(ctx, work.task.primitive, input, work.argument, options);

  const result = await run();
  if (work.task.primitive === 'compact') checkCount(work, (result as HostArray).length);
  const checked = await check(work, (column, from, to) => outs[column]!.subarray(from, to));
  const host = effort && { ...(await time(run, undefined, effort)), length: work.length, bytes: work.bytes };
  return { bytes: work.bytes, checked, host };
}
