// Grows the bright parts of an image. A large radius takes no longer than a middling one.
// #region example
import { type Context, ops } from '@upsweep/core';

type Rgba = Pick<ImageData, 'width' | 'height'> & { data: Uint8ClampedArray };

export async function dilate(ctx: Context, { data, width, height }: Rgba, radius: number): Promise<Rgba> {
  const side = 2 * radius + 1;
  const out = new Uint8ClampedArray(data.length);
  // The window covers axes 0 and 1, so the four channels stay apart.
  await ctx.pool(data, ops.max(), {
    shape: [height, width, 4],
    axis: 0,
    window: [side, side],
    stride: 1,
    padding: 'centered',
    out,
  });
  return { data: out, width, height };
}
// #endregion example
