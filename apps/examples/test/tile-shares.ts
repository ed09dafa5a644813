// The check that the two kernels of one's own share.
import type { Context, DeviceArray } from '@upsweep/core';
import { expectNear, noise, sum } from './support';

export async function expectTileShares(
  ctx: Context,
  shareOfTile: (ctx: Context, x: DeviceArray<'f32'>) => Promise<void>,
): Promise<void> {
  const items = noise(new Float32Array(1000), 1, 9);
  const x = await ctx.upload(items);
  await shareOfTile(ctx, x);
  const tileOf = (i: number): Float32Array => items.subarray(i - (i % 64), i - (i % 64) + 64);
  const shares = items.map((item, i) => item / sum(tileOf(i)));
  expectNear(await x.read(), shares, 1e-7);
}
