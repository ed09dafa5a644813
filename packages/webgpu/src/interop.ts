// Passes buffers between a context and the user's own WebGPU code, without a copy.
import type { Context, DeviceArray, DType } from '@upsweep/core';
import { backendOf, borrowArray, checkOptions, invalid, viewOf } from '@upsweep/core/backend';
import { WebGpuBackend } from './backend';
import { checkKind } from './plugin';
import { USAGE } from './runtime/flags';

export interface FromGPUBufferOptions<Type extends DType = DType> {
  /**
   * The type of the items.
   * @example { dtype: 'u32', length }
   */
  readonly dtype: Type;
  /**
   * How many items the array has.
   * @example { dtype, length: 1000 }
   */
  readonly length: number;
  /**
   * Where the array starts, in bytes: any multiple of the item's size. Default: 0.
   * @example { dtype, length, offset: 256 }
   */
  readonly offset?: number | undefined;
}

/** Where an array lies, in bytes. It has the shape of a `GPUBufferBinding`. */
export interface GPUBufferRange {
  readonly buffer: GPUBuffer;
  readonly offset: number;
  readonly size: number;
}

function asWebGpu(backend: unknown, what: string): WebGpuBackend {
  if (backend instanceof WebGpuBackend) return backend;
  throw invalid(`${what} works only on the webgpu backend. Create the context with { backend: webgpu() }.`);
}

/**
 * The device that a context runs on, for your own passes beside its work.
 * @example
 * const encoder = toGPUDevice(ctx).createCommandEncoder();
 */
export function toGPUDevice(ctx: Context): GPUDevice {
  return asWebGpu(backendOf(ctx), 'toGPUDevice').gpuDevice;
}

/**
 * An array over a buffer of the context's device. The buffer stays yours: disposing of the array leaves it alone.
 * It needs the usage `STORAGE`, and for `read` and `write` also `COPY_SRC` and `COPY_DST`.
 *
 * @example
 * const counts = fromGPUBuffer(ctx, buffer, { dtype: 'u32', length });
 */
export function fromGPUBuffer<Type extends DType>(
  ctx: Context,
  buffer: GPUBuffer,
  options: FromGPUBufferOptions<Type>,
): DeviceArray<Type> {
  asWebGpu(backendOf(ctx), 'fromGPUBuffer');
  checkKind(buffer, 'getMappedRange', 'The buffer of fromGPUBuffer', 'GPUBuffer');
  checkOptions(options, ['dtype', 'length', 'offset'], 'fromGPUBuffer');
  if (!(buffer.usage & USAGE.storage)) {
    throw invalid(
      `The buffer of fromGPUBuffer has the usage 0x${buffer.usage.toString(16)}. Add GPUBufferUsage.STORAGE to it.`,
    );
  }
  const array = borrowArray(ctx, buffer, {
    dtype: options?.dtype,
    length: options?.length,
    byteOffset: options?.offset ?? 0,
  });
  const { byteOffset, byteLength } = viewOf(array);
  const needed = Math.ceil((byteOffset + byteLength) / 4) * 4;
  if (needed > buffer.size) {
    throw invalid(
      `${array.length} items of ${array.dtype} at offset ${byteOffset} need a GPUBuffer of ${needed} bytes, in whole ` +
        `words, but this one has ${buffer.size}. Give a smaller length, or a larger buffer.`,
    );
  }
  return array as DeviceArray<Type>;
}

/**
 * The buffer behind an array, which stays valid until the array is disposed of. Await the calls that fill the array
 * before you submit work that reads it.
 * @example
 * const { buffer, offset, size } = toGPUBuffer(offsets);
 */
export function toGPUBuffer(array: DeviceArray): GPUBufferRange {
  const { backend, buffer, byteOffset, byteLength } = viewOf(array);
  asWebGpu(backend, 'toGPUBuffer');
  return { buffer: buffer as GPUBuffer, offset: byteOffset, size: byteLength };
}
