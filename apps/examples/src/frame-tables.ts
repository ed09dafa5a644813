// Tables that a frame makes anew each time, with no read-back: a luminance histogram, and a spatial hash grid.
import { type Context, type DeviceArray, ops, type PreparedStep } from '@upsweep/core';

// #region luminance
/** `pixels` are RGBA bytes, a word each. `counts` gets 256 bins, from which a shader can work out the exposure. */
export function prepareLuminance(
  ctx: Context,
  pixels: DeviceArray<'u32'>,
  counts: DeviceArray<'u32'>,
): Promise<PreparedStep> {
  return ctx.prepare('histogram', pixels, {
    map: (pixel) => {
      const [red, green, blue] = [pixel.bitAnd(255), pixel.shr(8).bitAnd(255), pixel.shr(16).bitAnd(255)];
      return red.mul(54).add(green.mul(183)).add(blue.mul(19)).shr(8);
    },
    bins: 256,
    range: [0, 256],
    out: counts,
  });
}
// #endregion luminance

// #region grid
export interface Grid {
  /** The particles of bucket `b` are those of `order` from `starts[b]` to before `starts[b + 1]`. */
  readonly starts: DeviceArray<'u32'>;
  readonly order: DeviceArray<'u32'>;
  encode(encoder: GPUCommandEncoder): void;
  dispose(): void;
}

/** Square cells of side `size` are hashed into `buckets` buckets. A bucket keeps its particles in their own order. */
export async function prepareGrid(
  ctx: Context,
  particles: { x: DeviceArray<'f32'>; y: DeviceArray<'f32'> },
  size: number,
  buckets: number,
): Promise<Grid> {
  const { length } = particles.x;
  const [bucket, order] = [await ctx.alloc('u32', length), await ctx.alloc('u32', length)];
  const [counts, starts] = [await ctx.alloc('u32', buckets), await ctx.alloc('u32', buckets + 1)];
  const steps = [
    await ctx.prepare(
      'map',
      particles,
      ({ x, y }) => {
        const [column, row] = [x.floorDiv(size).to('i32'), y.floorDiv(size).to('i32')];
        return column.mul(73_856_093).bitXor(row.mul(19_349_663)).mod(buckets).to('u32');
      },
      { out: bucket },
    ),
    await ctx.prepare('reduce', bucket, ops.count(), { groups: bucket, out: counts }),
    await ctx.prepare('scan', counts, ops.sum(), { exclusive: true, total: true, out: starts }),
    await ctx.prepare('argsort', bucket, { out: order }),
  ];
  return {
    starts,
    order,
    encode: (encoder) => steps.forEach((step) => step.encode(encoder)),
    dispose: () => [...steps, bucket, order, counts, starts].forEach((owned) => owned.dispose()),
  };
}
// #endregion grid
