// Softmax and layer norm of each row, without leaving the device.
// #region softmax
import { broadcast, type Context, type DeviceArray, ops } from '@upsweep/core';

export async function softmax(ctx: Context, logits: DeviceArray<'f32'>, shape: number[]): Promise<DeviceArray<'f32'>> {
  const normalizer = await ctx.reduce(logits, ops.logSumExp(), { shape });
  const input = { logit: logits, normalizer: broadcast(normalizer) };
  const result = await ctx.map(input, (v) => v.logit.sub(v.normalizer).exp(), { shape });
  normalizer.dispose();
  return result;
}
// #endregion softmax

// #region layer-norm
export async function layerNorm(ctx: Context, x: DeviceArray<'f32'>, shape: number[]): Promise<DeviceArray<'f32'>> {
  const mean = await ctx.reduce(x, ops.mean(), { shape });
  const variance = await ctx.reduce(x, ops.variance({ ddof: 0 }), { shape });
  const input = { x, mean: broadcast(mean), variance: broadcast(variance) };
  const result = await ctx.map(input, (v) => v.x.sub(v.mean).div(v.variance.add(1e-5).sqrt()), { shape });
  mean.dispose();
  variance.dispose();
  return result;
}
// #endregion layer-norm
