// Device arrays, views of them, and 16-bit floats.
import { columns, type Context, ops } from '@upsweep/core';

// #region device
/** The data crosses to the device once, and only the answers come back. */
export async function runningTotals(
  ctx: Context,
  amounts: Float32Array,
): Promise<{ lastTen: number; totals: Float32Array }> {
  const x = await ctx.upload(amounts);
  try {
    const lastTen = await ctx.reduce(x.subarray(-10), ops.sum());
    await ctx.scan(x, ops.sum(), { out: x }); // in place
    return { lastTen, totals: await x.read() };
  } finally {
    x.dispose();
  }
}
// #endregion device

// #region halves
/** The words are the bits of bfloat16 weights. The arithmetic and the result are f32. */
export function weightNorm(ctx: Context, weights: Uint16Array): Promise<number> {
  return ctx.reduce(weights, ops.norm(), { dtype: 'bf16' });
}
// #endregion halves

// #region records
/** Each particle takes 16 bytes: x, y, z and life. Only life changes. */
export async function age(ctx: Context, particles: Float32Array, seconds: number): Promise<void> {
  const { life } = columns(particles, { stride: 16, fields: { life: ['f32', 12] } });
  await ctx.map(life, (left) => left.sub(seconds), { out: life });
}
// #endregion records
