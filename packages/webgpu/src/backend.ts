// The backend on one device, owned or borrowed.
import {
  type AnyPlan,
  type Backend,
  type Eventually,
  type Extension,
  lazy,
  type Limits,
  type Offer,
  type Step,
} from '@upsweep/core/backend';
import { LIBRARIES } from './codegen/library';
import { planOf, preloadPlanners } from './planners';
import { PARTS, withParts } from './planners/parts';
import { supports } from './planners/supports';
import { Planner, type Target } from './planners/planner';
import { Borrowed, trying } from './runtime/borrowed';
import { Device } from './runtime/device';
import { Memory } from './runtime/memory';
import type { ReusableSteps } from './runtime/reusable';
import { Steps } from './runtime/steps';
import { identify, type Identity, targetOf } from './runtime/target';
import { ByteSource, Transfers } from './runtime/transfer';
import { HOST_CHUNK_BYTES, type Tuning } from './tuning';

/** Byte counts within a binding stay clear of the top bit. */
const MAX_BINDING_BYTES = 2 ** 31;
const NO_PARAMS = new Uint32Array();

const reusing = lazy(() => import('./runtime/reusable'));

export interface BackendSettings {
  /** Whether closing the backend destroys the device. */
  readonly owned: boolean;
  readonly tuning?: Tuning | undefined;
}

export class WebGpuBackend implements Backend<GPUBuffer, true> {
  readonly gpuDevice: GPUDevice;
  readonly device: string;
  readonly software: boolean;
  readonly limits: Limits;
  readonly #target: Target;
  readonly #device: Device;
  readonly #borrowed: Borrowed;
  readonly #memory: Memory;
  readonly #transfers: Transfers;
  readonly #steps: Steps;
  #reusableSteps: ReusableSteps | undefined;

  static async open(gpuDevice: GPUDevice, { owned, tuning }: BackendSettings): Promise<WebGpuBackend> {
    const device = new Device(gpuDevice);
    const identity = identify(gpuDevice);
    return new WebGpuBackend(device, identity, await targetOf(device, identity, tuning), owned);
  }

  private constructor(
    device: Device,
    identity: Identity,
    target: Target,
    private readonly owned: boolean,
  ) {
    const { limits, tuning } = target;
    this.gpuDevice = device.raw;
    this.device = identity.name;
    this.software = identity.software;
    this.#target = target;
    // A binding starts at a multiple of the alignment, and ends on a word.
    const binding = Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize, MAX_BINDING_BYTES);
    const maxViewBytes = binding - (binding % 256) - 512;
    this.limits = {
      maxViewBytes,
      hostChunkBytes: Math.min(HOST_CHUNK_BYTES, maxViewBytes),
      maxPool2dItems: tuning.planes.taps,
      // One binding is kept for scratch memory.
      maxBuffers: limits.maxStorageBuffersPerShaderStage - 1,
    };

    this.#device = device;
    this.#borrowed = new Borrowed(device);
    this.#memory = new Memory(this.#device, limits.maxBufferSize);
    this.#transfers = new Transfers(this.#device, this.#memory);
    this.#steps = new Steps(this.#device, this.#memory);
  }

  get heldBytes(): number {
    return this.#memory.heldBytes;
  }

  supports(extension: Extension | Offer, plan: AnyPlan<unknown>): boolean {
    return supports(extension, plan, this.#target);
  }

  checkBorrowed(buffer: GPUBuffer, what: string): Promise<void> {
    return this.#borrowed.check(buffer, what);
  }

  async preload(): Promise<unknown> {
    const parts = [...LIBRARIES, trying, (await reusing()).paramRecording];
    return Promise.all([preloadPlanners(), ...parts.map(async (load) => load())]);
  }

  alloc(bytes: number, zeroed: boolean, _outbound?: boolean, label?: string): Eventually<GPUBuffer> {
    return this.#memory.alloc(bytes, { zeroed, label });
  }

  free(buffer: GPUBuffer): void {
    this.#memory.free(buffer);
  }

  write(buffer: GPUBuffer, byteOffset: number, data: Uint8Array): Promise<void> {
    return this.writePieces(buffer, byteOffset, [data]);
  }

  async writePieces(buffer: GPUBuffer, byteOffset: number, pieces: readonly Uint8Array[]): Promise<void> {
    this.#borrowed.checkUsage(buffer, 'copyDestination');
    const source = new ByteSource(pieces);
    const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
    const head = Math.min((4 - (byteOffset % 4)) % 4, length);
    const tail = length - ((length - head) % 4);
    if (head > 0) await this.#writeInWord(buffer, byteOffset, source.fill(new Uint8Array(head)));
    if (tail > head) await this.#transfers.write(buffer, byteOffset + head, tail - head, source);
    if (tail < length) await this.#writeInWord(buffer, byteOffset + tail, source.fill(new Uint8Array(length - tail)));
  }

  /** WebGPU copies whole words, so a kernel writes the bytes that share one with other data. */
  async #writeInWord(buffer: GPUBuffer, byteOffset: number, bytes: Uint8Array): Promise<void> {
    const shift = 8 * (byteOffset % 4);
    const value = bytes.reduceRight((word, byte) => (word << 8) | byte, 0) << shift;
    const planner = new Planner(this.#target);
    const word = { buffer, storage: 'u32', offset: Math.floor(byteOffset / 4), length: 1 } as const;
    const { fill } = await PARTS.words();
    fill(planner, word, value, ~((2 ** (8 * bytes.length) - 1) << shift));
    const step = await this.#steps.once(planner);
    try {
      step.run(NO_PARAMS);
    } finally {
      step.dispose();
    }
  }

  async read(buffer: GPUBuffer, byteOffset: number, into: Uint8Array): Promise<void> {
    this.#borrowed.checkUsage(buffer, 'copySource');
    await this.#transfers.read(buffer, byteOffset, into);
  }

  async prepare(plan: AnyPlan<GPUBuffer>, reusable: boolean): Promise<Step<GPUBuffer>> {
    this.#device.checkAlive();
    if (reusable) {
      const { ReusableSteps } = await reusing();
      return (this.#reusableSteps ??= new ReusableSteps(this.#steps, this.#borrowed, this.#target)).prepare(plan);
    }
    return this.#steps.once(await withParts(() => planOf(plan, this.#target)), plan.kernel.paramWords, plan.label);
  }

  sync(): Promise<void> {
    return this.#device.wait('running queued work', this.gpuDevice.queue.onSubmittedWorkDone());
  }

  close(): void {
    this.#memory.close();
    if (this.owned) this.gpuDevice.destroy();
  }
}
