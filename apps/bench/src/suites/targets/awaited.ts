// The rows that time a whole call, with its trip to or from the host.
import { type Context, ops } from '@upsweep/core';
import type { Figures, PeerTime, Timing } from '../../results/types';
import type { Rig } from '../../base/rig';
import type { Settings } from '../suite';
import { THOROUGH, time } from '../../base/timing';
import { alloc, call, withOwned } from '../../base/calls';
import { check, checkItem } from '../../work/check';
import { hostArray, isHalf } from '../../base/dtypes';
import { deviceInput, hostInput } from '../../work/inputs';
import type { Work } from '../../work/task';
import { checkCopy } from './copy';

/** A short call's time is mostly JS, which the JIT compiler finishes only after some ten thousand calls. */
const WARM_UP = { calls: 20_000, milliseconds: 1000 };

async function timeWarm(run: () => unknown): Promise<Timing> {
  const deadline = performance.now() + WARM_UP.milliseconds;
  for (let k = 0; k < WARM_UP.calls && performance.now() < deadline; k++) await run();
  return time(run, undefined, THOROUGH);
}

/** A fold of a host array, as a program spells it: a reduce gives a number, and the others fill `out`. */
export async function measureSmallCall(
  rig: Rig,
  work: Work,
  times: Settings['times'],
  synchronous: boolean,
): Promise<Figures> {
  const ctx = synchronous ? (await import('@upsweep/cpu/sync')).createSyncContext() : rig.ctx;
  const { task, bytes, length, dtype, inputs, outputs } = work;
  const [x, op, own] = work.arguments({ x: hostInput(inputs.x) }) as [unknown, unknown, object];
  const reduces = task.primitive === 'reduce';
  const out = hostArray(outputs[0]!.dtype, outputs[0]!.capacity);
  const options = { ...own, ...(!reduces && { out }), ...(isHalf(dtype) && { dtype }) };
  const method = ctx[task.primitive as keyof Context & keyof typeof ctx] as (...args: unknown[]) => unknown;
  const run = (): unknown => method.call(ctx, x, op, options);

  const result = await run();
  if (reduces) out[0] = result as number;
  const checked = await check(work, (_, from, to) => out.subarray(from, to));
  return { bytes, checked, host: times.includes('host') ? { ...(await timeWarm(run)), length, bytes } : undefined };
}

export async function measureSumToHost({ ctx }: Rig, work: Work, times: Settings['times']): Promise<Figures> {
  const sum = ops.sum();
  const timed = async (input: unknown, options?: object): Promise<Timing> => {
    const run = (): Promise<unknown> => call(ctx, 'reduce', input, sum, options);
    checkItem(work.outputs[0]!, 0, Number(await run()));
    return timeWarm(run);
  };
  const { bytes, length, dtype, inputs } = work;
  const resident = times.includes('resident') ? await timed(await deviceInput(ctx, inputs.x)) : undefined;
  const host = times.includes('host')
    ? { ...(await timed(hostInput(inputs.x), isHalf(dtype) ? { dtype } : undefined)), length, bytes }
    : undefined;
  return { bytes, checked: 'every result', resident, host };
}

/** Its time stands as the resident one, so that it is held against the peers'. */
export function measureUpload({ name, ctx }: Rig, work: Work): Promise<Figures> {
  const host = hostInput(work.inputs.x);
  const timed = (upload: (to: Awaited<ReturnType<typeof alloc>>) => Promise<unknown>): Promise<Figures> =>
    withOwned(async (own) => {
      const to = own(await alloc(ctx, work.dtype, work.length));
      const run = (): Promise<unknown> => upload(to).then(() => ctx.sync());
      await run();
      return {
        bytes: host.byteLength,
        checked: await checkCopy(work, to),
        resident: await time(run, undefined, THOROUGH),
      };
    });

  return timed((to) => to.write(host)).then(async (figures) => {
    if (name !== 'cuda') return figures;
    const { uploadPageable } = await import('@upsweep/cuda');
    const { resident: timing } = await timed((to) => uploadPageable(ctx, to as never, host));
    return { ...figures, peers: [{ name: 'pageable', timing } satisfies PeerTime] };
  });
}
