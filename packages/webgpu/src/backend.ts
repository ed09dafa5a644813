// The backend on one device, owned or borrowed.
import {
  type AnyPlan,
  type Backend,
  drive,
  type Eventually,
  type Extension,
  lazy,
  type Limits,
  type Offer,
  type Step,
  untilLoaded,
} from '@upsweep/core/backend';
import { LIBRARIES } from './codegen/library';
import { planOf, preloadPlanners } from './planners';
import { supports } from './planners/supports';
import type { Target } from './planners/planner';
import { Borrowed, trying } from './runtime/borrowed';
import { Device } from './runtime/device';
import { Memory } from './runtime/memory';
import type { SingleSteps } from './runtime/once';
import type { ReusableSteps } from './runtime/reusable';
import { Steps } from './runtime/steps';
import { identify, type Identity, targetOf } from './runtime/target';
import { ByteSource, Transfers } from './runtime/transfer';
import { HOST_CHUNK_BYTES, type Tuning } from './tuning';

/** Byte counts within a binding stay clear of the top bit. */
const MAX_BINDING_BYTES = 2 ** 31;

const runningOnce = lazy(() => import('./runtime/once'));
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
  #single: SingleSteps | undefined;
  #reusable: ReusableSteps | undefined;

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
    const parts = [...LIBRARIES, trying, runningOnce, (await reusing()).paramRecording];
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

  async writePieces(buffer: GPUBuffer, byteOffset: number, arrays: readonly ArrayBufferView[]): Promise<void> {
    const pieces = arrays.map((array) =>
      array instanceof Uint8Array ? array : new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
    );
    this.#borrowed.checkUsage(buffer, 'copyDestination');
    const source = new ByteSource(pieces);
    const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
    const head = Math.min((4 - (byteOffset % 4)) % 4, length);
    const tail = length - ((length - head) % 4);
    const writeInWord = async (at: number, count: number): Promise<void> =>
      (await this.#singleSteps()).writeInWord(buffer, byteOffset + at, source.fill(new Uint8Array(count)));
    if (head > 0) await writeInWord(0, head);
    if (tail > head) await this.#transfers.write(buffer, byteOffset + head, tail - head, source);
    if (tail < length) await writeInWord(tail, length - tail);
  }

  async read(buffer: GPUBuffer, byteOffset: number, into: Uint8Array): Promise<void> {
    this.#borrowed.checkUsage(buffer, 'copySource');
    await this.#transfers.read(buffer, byteOffset, into);
  }

  async prepare(plan: AnyPlan<GPUBuffer>, reusable: boolean): Promise<Step<GPUBuffer>> {
    this.#device.checkAlive();
    if (!reusable) return drive((this.#single ?? (await this.#singleSteps())).prepare(plan));
    const { ReusableSteps } = await reusing();
    return (this.#reusable ??= new ReusableSteps(this.#steps, this.#borrowed, this.#target)).prepare(plan);
  }

  async compileAhead(plan: AnyPlan<GPUBuffer>): Promise<unknown> {
    return this.#steps.compile(await drive(untilLoaded(() => planOf(plan, this.#target))), plan.label);
  }

  async #singleSteps(): Promise<SingleSteps> {
    const { SingleSteps } = await runningOnce();
    return (this.#single ??= new SingleSteps(this.#steps, this.#target));
  }

  together(runs: () => void): void {
    // A step may have no plans at all.
    this.#reusable?.together(runs);
  }

  sync(): Promise<void> {
    return this.#device.wait('running queued work', this.gpuDevice.queue.onSubmittedWorkDone());
  }

  close(): void {
    this.#memory.close();
    if (this.owned) this.gpuDevice.destroy();
  }
}
