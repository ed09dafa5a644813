// A compute shader of your own, with Upsweep's blocks in it and its arrays under it.
// #region example
import { type Context, type DeviceArray, ops } from '@upsweep/core';
import { toGPUBuffer, toGPUDevice } from '@upsweep/webgpu';
import { blocks } from '@upsweep/webgpu/blocks';

/** Divides each item by the sum of its tile of 64, in place. */
export async function shareOfTile(ctx: Context, x: DeviceArray<'f32'>): Promise<void> {
  const device = toGPUDevice(ctx);
  const code = `${blocks({ device, workgroupSize: 64, operators: { sum: { op: ops.sum(), dtype: 'f32' } } })}
    @group(0) @binding(0) var<storage, read_write> x: array<f32>;

    @compute @workgroup_size(64)
    fn main(@builtin(workgroup_id) group: vec3u, invocation: up_Invocation) {
      let i = group.x * 64u + up_begin(invocation);
      var state = sum_identity();
      if i < arrayLength(&x) { state = sum_lift(x[i], i); }
      let total = sum_finish(sum_workgroup_reduce(state));
      if i < arrayLength(&x) { x[i] /= total; }
    }`;
  const module = device.createShaderModule({ code });
  const pipeline = await device.createComputePipelineAsync({ layout: 'auto', compute: { module } });
  const entries = [{ binding: 0, resource: toGPUBuffer(x) }];

  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(Math.ceil(x.length / 64));
  pass.end();
  await ctx.sync(); // your own submit is outside the context's call order
  device.queue.submit([encoder.finish()]);
}
// #endregion example
