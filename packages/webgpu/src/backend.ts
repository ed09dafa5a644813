// The backend on one device, owned or borrowed.
import {
  type AnyPlan,
  type Backend,
  type Eventually,
  type Extension,
  invalid,
  type Limits,
  type Step,
} from '@upsweep/core/backend';
import { loadPlanning, preloadPlanners, supports } from './planners';
import { fill } from './planners/words';
import { lanesOf, Planner, type Target } from './planners/planner';
import { Device } from './runtime/device';
import { USAGE } from './runtime/flags';
import { Memory } from './runtime/memory';
import { Steps } from './runtime/steps';
import { Transfers } from './runtime/transfer';
import { HOST_CHUNK_BYTES, type Tuning, tuningFor } from './tuning';

/** Byte counts within a binding stay clear of the top bit. */
const MAX_BINDING_BYTES = 2 ** 31;
const NO_PARAMS = new Uint32Array();

export interface BackendSettings {
  /** Whether closing the backend destroys the device. */
  readonly owned: boolean;
  readonly tuning?: Tuning | undefined;
}

/** The limits as plain numbers, since each of the device's own is a native call. */
function limitsOf(device: GPUDevice): GPUSupportedLimits {
  const limits: Record<string, unknown> = {};
  for (const name in device.limits) limits[name] = device.limits[name as keyof GPUSupportedLimits];
  return limits as unknown as GPUSupportedLimits;
}

function checkUsage(buffer: GPUBuffer, flag: number, name: string, verb: string): void {
  if (buffer.usage & flag) return;
  throw invalid(`To ${verb} this array, create its GPUBuffer with GPUBufferUsage.${name} as well.`);
}

export class WebGpuBackend implements Backend<GPUBuffer, true> {
  readonly device: string;
  readonly software: boolean;
  readonly limits: Limits;
  readonly #target: Target;
  readonly #device: Device;
  readonly #memory: Memory;
  readonly #transfers: Transfers;
  readonly #steps: Steps;

  static async open(device: GPUDevice, settings: BackendSettings): Promise<WebGpuBackend> {
    // A device does not tell its language features, so the compiler is asked.
    device.pushErrorScope('validation');
    device.createShaderModule({ code: 'requires subgroup_id;' });
    const refusal = await device.popErrorScope().catch((error: unknown) => error);
    return new WebGpuBackend(device, settings, !refusal);
  }

  private constructor(
    readonly gpuDevice: GPUDevice,
    private readonly settings: BackendSettings,
    numbersSubgroups: boolean,
  ) {
    const info: Partial<GPUAdapterInfo> = gpuDevice.adapterInfo ?? {};
    const names = [info.vendor, info.architecture, info.device].filter(Boolean).join(' ');
    this.device = info.description ? `${names} (${info.description})` : names || 'a WebGPU device';
    this.software =
      info.isFallbackAdapter === true || /swiftshader|llvmpipe|lavapipe|software|basic render/i.test(this.device);

    const limits = limitsOf(gpuDevice);
    const tuning = settings.tuning ?? tuningFor(info.vendor, this.software);
    this.#target = { limits, tuning, lanes: lanesOf(gpuDevice, numbersSubgroups) };
    // A binding starts at a multiple of the alignment, and ends on a word.
    const binding = Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize, MAX_BINDING_BYTES);
    const maxViewBytes = binding - (binding % 256) - 512;
    this.limits = {
      maxViewBytes,
      hostChunkBytes: Math.min(HOST_CHUNK_BYTES, maxViewBytes),
      maxPool2dItems: tuning.direct.taps2d,
      // One binding is kept for scratch memory.
      maxBuffers: limits.maxStorageBuffersPerShaderStage - 1,
    };

    this.#device = new Device(gpuDevice);
    this.#memory = new Memory(this.#device, limits.maxBufferSize);
    this.#transfers = new Transfers(this.#device, this.#memory);
    this.#steps = new Steps(this.#device, this.#memory, this.#target);
  }

  get heldBytes(): number {
    return this.#memory.heldBytes;
  }

  supports(extension: Extension, plan: AnyPlan<unknown>): boolean {
    return supports(extension, plan, this.#target);
  }

  preload(): Promise<unknown> {
    return preloadPlanners();
  }

  alloc(bytes: number, zeroed: boolean, _outbound?: boolean, label?: string): Eventually<GPUBuffer> {
    return this.#memory.alloc(bytes, { zeroed, label });
  }

  free(buffer: GPUBuffer): void {
    this.#memory.free(buffer);
  }

  async write(buffer: GPUBuffer, byteOffset: number, data: Uint8Array): Promise<void> {
    checkUsage(buffer, USAGE.copyDestination, 'COPY_DST', 'write');
    const head = Math.min((4 - (byteOffset % 4)) % 4, data.length);
    const tail = data.length - ((data.length - head) % 4);
    if (head > 0) await this.#writeInWord(buffer, byteOffset, data.subarray(0, head));
    if (tail > head) await this.#transfers.write(buffer, byteOffset + head, data.subarray(head, tail));
    if (tail < data.length) await this.#writeInWord(buffer, byteOffset + tail, data.subarray(tail));
  }

  /** WebGPU copies whole words, so a kernel writes the bytes that share one with other data. */
  async #writeInWord(buffer: GPUBuffer, byteOffset: number, bytes: Uint8Array): Promise<void> {
    const shift = 8 * (byteOffset % 4);
    const value = bytes.reduceRight((word, byte) => (word << 8) | byte, 0) << shift;
    const planner = new Planner(this.#target);
    const word = { buffer, storage: 'u32', offset: Math.floor(byteOffset / 4), length: 1 } as const;
    fill(planner, word, value, ~((2 ** (8 * bytes.length) - 1) << shift));
    const step = await this.#steps.once(planner);
    try {
      step.run(NO_PARAMS);
    } finally {
      step.dispose();
    }
  }

  async read(buffer: GPUBuffer, byteOffset: number, into: Uint8Array): Promise<void> {
    checkUsage(buffer, USAGE.copySource, 'COPY_SRC', 'read');
    await this.#transfers.read(buffer, byteOffset, into);
  }

  async prepare(plan: AnyPlan<GPUBuffer>, reusable: boolean): Promise<Step<GPUBuffer>> {
    this.#device.checkAlive();
    const planning = await loadPlanning(plan, this.#target);
    if (reusable) return this.#steps.reusable(planning, plan);
    return this.#steps.once(planning(plan), plan.kernel.paramWords, plan.label);
  }

  sync(): Promise<void> {
    return this.#device.wait('running queued work', this.gpuDevice.queue.onSubmittedWorkDone());
  }

  close(): void {
    this.#memory.close();
    if (this.settings.owned) this.gpuDevice.destroy();
  }
}
