// Whether a search stops at the first item that passes.
import type { Context } from '@upsweep/core';
import { formatShare, formatTime } from '../../results/format';
import type { Figures, Timing } from '../../results/types';
import { time } from '../../base/timing';
import { withOwned } from '../../base/calls';

/** Times `findIndex` on a device array with a hit a hundredth of the way in, beside one with no hit. */
export function earlyStop(ctx: Context, length: number): Promise<Figures> {
  return withOwned(async (own) => {
    const x = own(await ctx.alloc('f32', length));
    const search = async (expected: number): Promise<Timing> => {
      const found = await ctx.vote.findIndex(x);
      if (found !== expected) throw new Error(`Wrong result: the first item that passes is ${expected}, not ${found}.`);
      return time(() => ctx.vote.findIndex(x));
    };

    // Pages that were never written would all be the same one, and so in the cache.
    await ctx.map(x, (zero) => zero, { out: x });
    const whole = await search(-1);
    const hit = Math.floor(length / 100);
    await x.subarray(hit, hit + 1).write(Float32Array.of(1));
    const resident = await search(hit);
    const notes = {
      'with no hit': formatTime(whole.median),
      'share of that': formatShare(resident.median / whole.median),
    };
    return { checked: 'every result', resident, notes };
  });
}
