// What the backend sees of a CUDA device: memory, compiled kernels, and one in-order stream to launch them on.
import type { Backend, Eventually } from '@upsweep/core/backend';

/** Facts about a device that never change. */
export interface DeviceProperties {
  readonly name: string;
  /** Major times ten plus minor: 90 for Hopper. */
  readonly computeCapability: number;
  readonly multiprocessors: number;
  readonly threadsPerMultiprocessor: number;
  /** The most shared memory that one block can have, static and dynamic together. */
  readonly sharedBytesPerBlock: number;
  readonly sharedBytesPerMultiprocessor: number;
  readonly l2Bytes: number;
  readonly memoryBytes: number;
}

/** Device memory. Each `alloc` gives a new object. */
export interface CudaBuffer {
  /** A multiple of 256, and below 2^53. */
  readonly address: number;
  /** The size asked for, rounded up to whole words. No kernel may touch a byte past it. */
  readonly bytes: number;
}

/** Source text, and the kernels wanted from it. */
export interface CompileUnit {
  readonly source: string;
  /** `__global__` functions as C++ spells them: `scan`, or `scan<256>`. They need not be `extern "C"`. */
  readonly names: readonly string[];
  /** For NVRTC, after `--std=c++17` and the architecture: `--fmad=false`, say. */
  readonly flags?: readonly string[];
}

/** A loaded kernel. It stays loaded while anything refers to it. */
export interface KernelInfo {
  readonly name: string;
  readonly registers: number;
  /** Bytes of local memory a thread: more than 0 means spills or indexed arrays. */
  readonly localBytes: number;
  readonly staticSharedBytes: number;
  /** The largest block that its registers and launch bounds allow. */
  readonly maxThreads: number;
  /** How many blocks fit on one multiprocessor at once; 0 if it cannot be launched so. Remembered, hence cheap. */
  occupancy(threads: number, sharedBytes?: number): number;
}

/** A count along x, or counts along x, y and z. */
export type Extent = number | readonly [x: number, y?: number, z?: number];

/** What only users' kernels need of a launch. */
export interface LaunchExtras {
  /** Where each of several parameters starts in the packed arguments. */
  readonly offsets?: Uint32Array;
  readonly cluster?: Extent;
  readonly cooperative?: boolean;
}

/** A point in the stream, passed once the work queued before it is done. */
export interface Mark {
  /** Waits for this mark, and gives the device's milliseconds since an earlier one. Both are then used up. */
  since(start: Mark): Promise<number>;
}

/**
 * An open device. The methods taken from `Backend` keep its rules, so a backend can hand them straight on.
 * `fill`, `copy` and `launch` only queue work and never throw: a failure rejects the next `read` or `sync`.
 */
export interface Device extends Required<
  Pick<Backend<CudaBuffer>, 'alloc' | 'free' | 'write' | 'writePieces' | 'read' | 'sync' | 'close'>
> {
  readonly properties: DeviceProperties;
  /** All the device memory held now, the pool included. */
  readonly heldBytes: number;

  /** Sets `bytes` bytes from `address` to the byte `value`. */
  fill(address: number, bytes: number, value: number): void;
  /** Copies between two ranges of device memory that do not overlap. */
  copy(to: number, from: number, bytes: number): void;
  /**
   * The kernels of a unit, in the order of its names. `key` is a short string that stands for the unit: while
   * it is in the memory cache, the answer comes at once and `make` is not called. A failed compile is `internal`.
   */
  compile(key: string, make: () => CompileUnit): Eventually<readonly KernelInfo[]>;
  /**
   * Queues a kernel whose one parameter is a struct, laid out in `packed` (4,096 bytes at most; missing bytes are 0).
   * The bytes are copied at once. `sharedBytes` of dynamic shared memory may go past 48 KiB with no further step.
   */
  launch(
    kernel: KernelInfo,
    grid: Extent,
    block: Extent,
    sharedBytes: number,
    packed: ArrayBufferView,
    extras?: LaunchExtras,
  ): void;
  /** Gives what each function queues a stream of its own: after all earlier work, and before all later work. */
  concurrently(queues: readonly (() => void)[]): void;
  mark(): Mark;
}

/** A backend that users' own kernels and timers can find the device of. */
export interface CudaBackend extends Backend<CudaBuffer, true> {
  readonly driver: Device;
}
