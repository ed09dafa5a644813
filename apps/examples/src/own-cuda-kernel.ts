// A CUDA kernel of your own, with Upsweep's blocks in it and its arrays under it.
// #region example
import { type Context, type DeviceArray, ops } from '@upsweep/core';
import { compileKernel } from '@upsweep/cuda';
import { blocks } from '@upsweep/cuda/blocks';

/** Divides each item by the sum of its tile of 64, in place. */
export async function shareOfTile(ctx: Context, x: DeviceArray<'f32'>): Promise<void> {
  const source = `${blocks({ operators: { Sum: { op: ops.sum(), dtype: 'f32' } } })}
    __global__ void share(float* x, unsigned length) {
      const Sum sum;
      const unsigned i = blockIdx.x * 64 + threadIdx.x;
      const auto state = i < length ? sum.lift(x[i]) : sum.identity();
      const float total = sum.finish(upsweep::blockReduce(sum, state)).r0;
      if (i < length) x[i] /= total;
    }`;
  const share = await compileKernel(ctx, { source, name: 'share', parameters: ['f32[]', 'u32'] });
  await share.launch({ grid: Math.ceil(x.length / 64), block: 64, args: [x, x.length] });
}
// #endregion example
