// The rows that time an awaited call, with its trip to or from the host.
import type { Figures, PeerTime } from '../../results/types';
import type { Options } from '../../run/options';
import type { Rig } from '../../run/suite';
import { THOROUGH, time } from '../../run/timing';
import { alloc, call, withOwned } from '../../work/calls';
import { checkItem } from '../../work/check';
import { isHalf } from '../../work/dtypes';
import { deviceInput, hostInput } from '../../work/inputs';
import type { Work } from '../../work/work';
import { checkCopy } from './copy';

/** A short call's time is mostly JS, which the JIT compiler finishes only after some ten thousand calls. */
const WARM_UP = { calls: 20_000, milliseconds: 1000 };

export async function measureSumToHost({ ctx }: Rig, work: Work, times: Options['times']): Promise<Figures> {
  const timed = async (input: unknown, options?: object): Promise<NonNullable<Figures['resident']>> => {
    const run = (): Promise<unknown> => call(ctx, 'reduce', input, work.argument, options);
    checkItem(work.outputs[0]!, 0, Number(await run()));
    const deadline = performance.now() + WARM_UP.milliseconds;
    for (let k = 0; k < WARM_UP.calls && performance.now() < deadline; k++) await run();
    return time(run, undefined, THOROUGH);
  };
  const { bytes, length, dtype, columns } = work;
  const resident = times.includes('resident') ? await timed(await deviceInput(ctx, columns[0]!)) : undefined;
  const host = times.includes('host')
    ? { ...(await timed(hostInput(columns[0]!), isHalf(dtype) ? { dtype } : undefined)), length, bytes }
    : undefined;
  return { bytes, checked: 'every result', resident, host };
}

/** Its time stands as the resident one, so that it is held against the peers'. */
export function measureUpload({ name, ctx }: Rig, work: Work): Promise<Figures> {
  const host = hostInput(work.columns[0]!);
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
