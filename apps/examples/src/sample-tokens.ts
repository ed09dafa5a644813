// Top-k and top-p sampling of one token for each row of logits. Only the tokens leave the device.
// #region example
import { broadcast, type Context, type DeviceArray, ops } from '@upsweep/core';

export interface Sampling {
  readonly k: number;
  /** Above 0. Of the `k` best tokens, the fewest that hold this share of their weight take part. */
  readonly p: number;
  /** Above 0. */
  readonly temperature: number;
  /** For each row, a random number from 0 to 1. */
  readonly draws: Float32Array;
}

/** A logit of -Infinity bans its token. A row with no token left gives NaN. */
export async function sampleTokens(
  ctx: Context,
  logits: DeviceArray<'f32'>,
  { k, p, temperature, draws }: Sampling,
): Promise<number[]> {
  const [rows, vocabulary] = [draws.length, logits.length / draws.length];
  const { value: logit, index: token } = await ctx.topK(logits, { k, shape: [rows, vocabulary] });
  const shape = [rows, Math.min(k, vocabulary)];

  const best = await ctx.reduce(logit, ops.max(), { shape });
  const weight = await ctx.map({ logit, best: broadcast(best) }, (v) => v.logit.sub(v.best).div(temperature).exp(), {
    shape,
  });
  const before = await ctx.scan(weight, ops.sum(), { shape, exclusive: true });
  const total = await ctx.reduce(weight, ops.sum(), { shape });
  const candidates = { token, weight, before, total: broadcast(total) };
  const nucleus = await ctx.reduce(candidates, ops.sum(), {
    shape,
    map: (v) => v.before.lt(v.total.mul(p)).select(v.weight, 0),
  });

  // The last token that starts at or before the draw. Rounding cannot lead past the end, or to a weight of 0.
  const picked = await ctx.reduce({ ...candidates, nucleus: broadcast(nucleus), draw: broadcast(draws) }, ops.last(), {
    shape,
    map: (v) => {
      const takesPart = v.weight.gt(0).and(v.before.lt(v.total.mul(p)));
      return takesPart.and(v.before.le(v.nucleus.mul(v.draw))).select(v.token.to('f32'), NaN);
    },
    skipNaN: true,
    out: new Float32Array(rows),
  });
  for (const array of [logit, token, best, weight, before, total, nucleus]) array.dispose();
  return [...picked];
}
// #endregion example
