/**
 * Upsweep's WebGPU backend, for browsers and for Node.
 * @module
 */
/// <reference types="@webgpu/types" preserve="true" />
export { fromGPUBuffer, type FromGPUBufferOptions, type GPUBufferRange, toGPUBuffer, toGPUDevice } from './interop';
export { webgpu, type WebGpuOptions } from './plugin';
