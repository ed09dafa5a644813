// What several suites share: one row for each primitive, default sizes, and the warm times of a piece of work.
import type { Context } from '@upsweep/core';
import type { Figures } from '../results/types';
import { Skip } from '../base/errors';
import type { Rig } from '../base/rig';
import type { Settings } from './suite';
import { QUICK } from '../base/timing';
import { measureHost, measureResident } from '../work/measure';
import type { Task, Work } from '../work/task';

export const PRIMITIVES = {
  sum: { primitive: 'reduce' },
  scan: { primitive: 'scan' },
  'pool-max-64': { primitive: 'pool', op: 'max', window: 64 },
  count: { primitive: 'vote.count' },
  compact: { primitive: 'compact' },
} as const satisfies Record<string, Task>;

/** `--size`, or else the suite's own size for this kind of device. An emulated GPU gets a small one. */
export function sizeFor({ size }: Settings, rig: Rig, sizes: { gpu: number; cpu: number }): number {
  return size ?? (rig.software ? 2 ** 20 : rig.name === 'cpu' ? sizes.cpu : sizes.gpu);
}

export async function warmTimes(ctx: Context, work: Work, times: Settings['times']): Promise<Figures> {
  if (times.length === 0) return { ...(await measureResident(ctx, work)), cold: undefined };
  if (!times.includes('resident') && !times.includes('host')) throw new Skip('This suite takes no cold time.');
  const host = times.includes('host') ? await measureHost(ctx, work, QUICK) : {};
  const resident = times.includes('resident') ? await measureResident(ctx, work, QUICK) : {};
  return { ...host, ...resident, cold: undefined };
}
