// Checks a piece of work and then times it: resident, or from host array to host array.
import { columns, type Context, type DeviceArray } from '@upsweep/core';
import { backendOf } from '@upsweep/core/backend';
import { alloc, call, type OnDevice, withOwned } from '../base/calls';
import { type HostArray, hostArray, isHalf, widthOf } from '../base/dtypes';
import { type Effort, time } from '../base/timing';
import type { Figures } from '../results/types';
import { check, checkCount, checkItem } from './check';
import { inHostForm } from './host-forms';
import { deviceInput, hostInput } from './inputs';
import { metered } from './meter';
import { repeatable } from './repeatable';
import type { Work } from './task';

/** Under Vulkan a card slows its clock while it idles, and needs up to this much work to speed up again. */
const SPIN_UP_MS = 250;

/** The CPU backend starts its workers only after some work, so a context's first long row runs a while untimed. */
const withWorkers = new WeakSet<Context>();
const THREADED_ITEMS = 2 ** 21;

/** The code that each context has compiled. A later row with the same code has no cold time. */
const compiled = new WeakMap<Context, Set<string>>();
const lastTimed = new WeakMap<Context, number>();

function asOut<T>({ outputs }: Work, arrays: readonly T[]): unknown {
  return outputs.length === 1 ? arrays[0] : Object.fromEntries(outputs.map(({ name }, k) => [name, arrays[k]]));
}

function argumentsOf(work: Work, arrays: Record<string, unknown>, more: object): [args: unknown[], options: object] {
  const args = work.arguments(arrays);
  return [args.slice(0, -1), { ...(args.at(-1) as object), ...more }];
}

/** Works on device arrays, into fresh, zeroed ones. Without an `effort`, it gives the cold time alone. */
export function measureResident(ctx: Context, work: Work, effort?: Effort): Promise<Figures> {
  return withOwned(async (own) => {
    const [inputOffset, outputOffset] = work.task.offsets ?? [0, 0];
    const inputs: Record<string, OnDevice> = {};
    for (const [name, column] of Object.entries(work.inputs))
      inputs[name] = await deviceInput(ctx, column, inputOffset);
    const { recordItems } = work.task;
    if (recordItems) {
      const records = own(await alloc(ctx, work.dtype, recordItems * work.length));
      const layout = { stride: recordItems * widthOf(work.dtype), fields: { x: [work.dtype, 0] as const } };
      const { x } = columns(records as DeviceArray, layout);
      inputs.x = (await call(ctx, 'map', inputs.x, (item: unknown) => item, { out: x })) as OnDevice;
    }
    const outs = await Promise.all(
      work.outputs.map(async ({ dtype, capacity }) =>
        own(await alloc(ctx, dtype, outputOffset + capacity)).subarray(outputOffset, outputOffset + capacity),
      ),
    );
    await ctx.sync();

    const start = performance.now();
    const [step, scratchBytes] = await metered(ctx, async () => {
      const first = own(await repeatable(ctx, work, ...argumentsOf(work, inputs, { out: asOut(work, outs) })));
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
    if (effort && ctx.info.name === 'webgpu' && !backendOf(ctx).software) {
      const idle = performance.now() - (lastTimed.get(ctx) ?? -Infinity);
      await time(step.run, step.wait, { batchMs: 25, samples: Infinity, budgetMs: Math.min(SPIN_UP_MS, idle / 2) });
    }
    if (effort && ctx.info.name === 'cpu' && work.length >= THREADED_ITEMS && !withWorkers.has(ctx)) {
      withWorkers.add(ctx);
      await time(step.run, step.wait, { batchMs: 25, samples: Infinity, budgetMs: SPIN_UP_MS });
    }
    const resident = effort && (await time(step.run, step.wait, effort));
    lastTimed.set(ctx, performance.now());
    const unfilled = work.outputs.reduce((sum, out) => sum + (out.capacity - out.length) * widthOf(out.dtype), 0);
    const peakBytes = scratchBytes === undefined ? undefined : work.bytes + unfilled + scratchBytes;
    return { bytes: work.bytes, checked, cold, resident, scratchBytes, peakBytes };
  });
}

/** Makes ordinary calls on host arrays, with `out` where a call takes it. Without an `effort`, it only checks. */
export async function measureHost(ctx: Context, work: Work, effort?: Effort): Promise<Figures> {
  const { primitive, hostForm } = work.task;
  const inputs = Object.fromEntries(Object.entries(work.inputs).map(([name, column]) => [name, hostInput(column)]));
  const outs = work.outputs.map(({ dtype, capacity }) => hostArray(dtype, capacity));
  const givesValue = primitive === 'vote.equal';
  const [[x, ...args], options] = argumentsOf(work, inputs, {
    ...(!givesValue && { out: asOut(work, outs) }),
    ...(isHalf(work.dtype) && { dtype: work.dtype }),
  });
  const input = hostForm ? inHostForm(x as Float64Array, hostForm) : () => x;
  const run = (): Promise<unknown> => call(ctx, primitive, input(), ...args, options);

  const result = await run();
  if (primitive === 'compact') checkCount(work, (result as HostArray).length);
  if (givesValue) checkItem(work.outputs[0]!, 0, Number(result));
  const checked = givesValue
    ? 'every result'
    : await check(work, (column, from, to) => outs[column]!.subarray(from, to));
  const host = effort && { ...(await time(run, undefined, effort)), length: work.length, bytes: work.bytes };
  return { bytes: work.bytes, checked, host };
}
