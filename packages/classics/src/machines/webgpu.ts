// Runs WGSL kernels on the device of a `webgpu` context. A kernel binds its arrays in order, and then `args`.
/// <reference types="@webgpu/types" />
import { unsupported } from '@upsweep/core/backend';
import { type KernelName, sourceOf } from '../kernels';
import type { Loader } from './program';

/** `GPUBufferUsage.UNIFORM`; Node has no such global. */
const UNIFORM = 0x40;
const ARGS_BYTES = 16;

const pipelines = new WeakMap<GPUDevice, Map<KernelName, GPUComputePipeline>>();

async function pipelineOf(device: GPUDevice, kernel: KernelName): Promise<GPUComputePipeline> {
  const compiled = pipelines.get(device) ?? new Map<KernelName, GPUComputePipeline>();
  pipelines.set(device, compiled);
  if (!compiled.has(kernel)) {
    const code = sourceOf('webgpu', kernel);
    if (code.includes('enable subgroups') && !device.features.has('subgroups')) {
      throw unsupported(`${kernel} needs subgroups. Use a device with the feature "subgroups".`);
    }
    const compute = { module: device.createShaderModule({ code }) };
    compiled.set(kernel, await device.createComputePipelineAsync({ layout: 'auto', compute }));
  }
  return compiled.get(kernel)!;
}

export const loadOnWebGpu: Loader = async (space, launches) => {
  const { toGPUBuffer, toGPUDevice } = await import('@upsweep/webgpu');
  const device = toGPUDevice(space.ctx);
  const { maxComputeWorkgroupsPerDimension: maxBlocks, maxStorageBufferBindingSize: maxBytes } = device.limits;
  await space.ctx.sync();

  function argsOf(words: readonly number[]): GPUBufferBinding {
    const buffer = device.createBuffer({ size: ARGS_BYTES, usage: UNIFORM, mappedAtCreation: true });
    new Uint32Array(buffer.getMappedRange()).set(words);
    buffer.unmap();
    space.own({ dispose: () => buffer.destroy() });
    return { buffer };
  }

  const dispatches: { pipeline: GPUComputePipeline; bindings: GPUBindGroup; blocks: number }[] = [];
  for (const { kernel, size, arrays, numbers = [] } of launches) {
    if (arrays.some(({ length }) => length * 4 > maxBytes)) {
      throw unsupported(`${kernel} binds whole arrays, and this device binds ${maxBytes} bytes. Use fewer items.`);
    }
    const pipeline = await pipelineOf(device, kernel);
    // A dispatch has only so many workgroups, so a large launch is several, each told its first block.
    for (let first = 0; first < size; first += maxBlocks) {
      const resources = [...arrays.map((array) => toGPUBuffer(array)), argsOf([first, ...numbers])];
      const entries = resources.map((resource, binding) => ({ binding, resource }));
      const bindings = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
      dispatches.push({ pipeline, bindings, blocks: Math.min(size - first, maxBlocks) });
    }
  }

  function run(): void {
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    for (const { pipeline, bindings, blocks } of dispatches) {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindings);
      pass.dispatchWorkgroups(blocks);
    }
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  return { run, wait: () => device.queue.onSubmittedWorkDone(), notes: () => ({ launches: dispatches.length }) };
};
