// Sorts the splats in front of the camera from back to front, in one submit and with no read-back.
// #region example
import { type Context, param } from '@upsweep/core';
import { fromGPUBuffer } from '@upsweep/webgpu';

export interface Splats {
  readonly count: number;
  /** `count` values of `f32` each. */
  readonly x: GPUBuffer;
  readonly y: GPUBuffer;
  readonly z: GPUBuffer;
  /** Receives the numbers of the splats to draw, the farthest first. */
  readonly order: GPUBuffer;
  /** The four words of `drawIndirect`. The second is the instance count. */
  readonly draw: GPUBuffer;
}

export interface DepthSort {
  /** `plane` gives a splat's depth as `a * x + b * y + c * z + d`: the row of the view matrix that looks ahead. */
  encode(encoder: GPUCommandEncoder, plane: readonly [a: number, b: number, c: number, d: number]): void;
  dispose(): void;
}

export async function prepareDepthSort(ctx: Context, splats: Splats): Promise<DepthSort> {
  const length = splats.count;
  const x = fromGPUBuffer(ctx, splats.x, { dtype: 'f32', length });
  const y = fromGPUBuffer(ctx, splats.y, { dtype: 'f32', length });
  const z = fromGPUBuffer(ctx, splats.z, { dtype: 'f32', length });
  const order = fromGPUBuffer(ctx, splats.order, { dtype: 'u32', length });
  const inFront = fromGPUBuffer(ctx, splats.draw, { dtype: 'u32', length: 4 }).subarray(1, 2);
  const depth = await ctx.alloc('f32', length);

  const [a, b, c, d] = [param('f32', 0), param('f32', 0), param('f32', 1), param('f32', 0)];
  const cull = await ctx.prepare('compact', { x, y, z }, (splat) => splat.depth!.gt(0), {
    map: (splat, index) => ({ depth: splat.x.mul(a).add(splat.y.mul(b)).add(splat.z.mul(c)).add(d), order: index }),
    out: { depth, order },
    outCount: inFront,
  });
  const sort = await ctx.prepare('sort', depth, {
    values: order,
    descending: true,
    activeLength: inFront,
    out: { keys: depth, values: order },
  });

  return {
    encode(encoder, plane) {
      [a, b, c, d].forEach((factor, at) => factor.set(plane[at]!));
      cull.encode(encoder);
      sort.encode(encoder);
    },
    dispose: () => [cull, sort, depth].forEach((owned) => owned.dispose()),
  };
}
// #endregion example
