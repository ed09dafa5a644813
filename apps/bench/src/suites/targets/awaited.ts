// The rows that time an awaited call, with its trip to or from the host.
import { ops } from '@upsweep/core';
import type { Figures, PeerTime } from '../../results/types';
import type { Rig } from '../../base/rig';
import type { Settings } from '../suite';
import { THOROUGH, time } from '../../base/timing';
import { alloc, call, withOwned } from '../../base/calls';
import { checkItem } from '../../work/check';
import { isHalf } from '../../base/dtypes';
import { deviceInput, hostInput } from '../../work/inputs';
import type { Work } from '../../work/task';
import { checkCopy } from './copy';

/** A short call's time is mostly JS, which the JIT compiler finishes only after some ten thousand calls. */
const WARM_UP = { calls: 20_000, milliseconds: 1000 };

export async function measureSumToHost({ ctx }: Rig, work: Work, times: Settings['times']): Promise<Figures> {
  const sum = ops.sum();
  const timed = async (input: unknown, options?: object): Promise<NonNullable<Figures['resident']>> => {
    const run = (): Promise<unknown> => call(ctx, 'reduce', input, sum, options);
    checkItem(work.outputs[0]!, 0, Number(await run()));
    const deadline = performance.now() + WARM_UP.milliseconds;
    for (let k = 0; k < WARM_UP.calls && performance.now() < deadline; k++) await run();
    return time(run, undefined, THOROUGH);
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
