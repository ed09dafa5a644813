// An open device: the stream, the memory pool, the transfers and the modules, behind one interface.
import type { Eventually } from '@upsweep/core/backend';
import type { Compiler } from './compiler';
import type {
  CudaBuffer,
  Device,
  DeviceProperties,
  Extent,
  KernelInfo,
  LaunchExtras,
  Mark,
  CompileUnit,
} from './device';
import type { Faults } from './faults';
import type { Mailboxes } from './mailboxes';
import { type LoadedKernel, Modules } from './modules';
import type { NativeDevice } from './native';
import { MemoryPool, type MemoryUsage } from './pool';
import { Releaser } from './releaser';
import type { Stream } from './stream';
import type { Transfers } from './transfers';

interface Parts {
  readonly native: NativeDevice;
  readonly properties: DeviceProperties;
  readonly compiler: Compiler;
  readonly faults: Faults;
  readonly stream: Stream;
  readonly transfers: Transfers;
  readonly mailboxes: Mailboxes;
}

function putExtent(shape: Uint32Array, at: number, extent: Extent): void {
  const flat = typeof extent === 'number';
  shape[at] = flat ? extent : extent[0];
  shape[at + 1] = flat ? 1 : (extent[1] ?? 1);
  shape[at + 2] = flat ? 1 : (extent[2] ?? 1);
}

export class OpenDevice implements Device {
  readonly properties: DeviceProperties;
  readonly faults: Faults;
  readonly #native: NativeDevice;
  readonly #stream: Stream;
  readonly #transfers: Transfers;
  readonly #mailboxes: Mailboxes;
  readonly #releaser: Releaser;
  readonly #pool: MemoryPool;
  readonly #modules: Modules;
  readonly #shape = new Uint32Array(11);

  constructor(parts: Parts) {
    this.properties = parts.properties;
    this.faults = parts.faults;
    this.#native = parts.native;
    this.#stream = parts.stream;
    this.#transfers = parts.transfers;
    this.#mailboxes = parts.mailboxes;
    this.#releaser = new Releaser(parts.native, parts.stream);
    this.#pool = new MemoryPool(parts.native, parts.faults, this.#releaser);
    this.#modules = new Modules({ ...parts, pool: this.#pool, releaser: this.#releaser });
  }

  get heldBytes(): number {
    return this.#pool.heldBytes;
  }

  alloc(bytes: number, zeroed: boolean, outbound = false): Eventually<CudaBuffer> {
    this.faults.throwIfLost();
    const buffer = (outbound && this.#pool.pooling && this.#mailboxes.take(bytes)) || this.#pool.alloc(bytes);
    if (!zeroed) return buffer;
    return buffer instanceof Promise ? buffer.then((fresh) => this.#zero(fresh)) : this.#zero(buffer);
  }

  free(buffer: CudaBuffer): void {
    if (this.#mailboxes.owns(buffer)) this.#mailboxes.give(buffer);
    else this.#pool.free(buffer);
  }

  write(buffer: CudaBuffer, byteOffset: number, data: Uint8Array): Eventually<void> {
    this.faults.throwIfLost();
    if (data.length > 0)
      return this.#guard('Uploading', () => this.#transfers.write(buffer.address + byteOffset, data));
  }

  writePieces(buffer: CudaBuffer, byteOffset: number, pieces: readonly ArrayBufferView[]): Eventually<void> {
    this.faults.throwIfLost();
    return this.#guard('Uploading', () => this.#transfers.writeJoined(buffer.address + byteOffset, pieces));
  }

  read(buffer: CudaBuffer, byteOffset: number, into: Uint8Array): Eventually<void> {
    this.faults.report();
    const reader = this.#mailboxes.owns(buffer) ? this.#mailboxes : this.#transfers;
    if (into.length > 0) return this.#guard('Reading back', () => reader.read(buffer.address + byteOffset, into));
  }

  sync(): Eventually<void> {
    this.faults.report();
    return this.#guard('Waiting', () => this.#stream.drain());
  }

  async close(): Promise<void> {
    this.#pool.close();
    await this.#modules.close();
    await this.#releaser.stop();
    await this.#native.close();
  }

  fill(address: number, bytes: number, value: number): void {
    try {
      if (bytes > 0) this.#native.fill(this.#stream.current, address, bytes, value);
    } catch (error) {
      this.faults.defer(error, 'Filling memory');
    }
  }

  copy(to: number, from: number, bytes: number): void {
    try {
      if (bytes > 0) this.#native.copy(this.#stream.current, to, from, bytes);
    } catch (error) {
      this.faults.defer(error, 'Copying memory');
    }
  }

  compile(key: string, make: () => CompileUnit): Eventually<readonly KernelInfo[]> {
    this.faults.throwIfLost();
    return this.#modules.get(key, make);
  }

  launch(
    kernel: KernelInfo,
    grid: Extent,
    block: Extent,
    sharedBytes: number,
    packed: ArrayBufferView,
    extras?: LaunchExtras,
  ): void {
    try {
      this.launchOrThrow(kernel, grid, block, sharedBytes, packed, extras);
    } catch (error) {
      this.faults.defer(error, `Launching ${kernel.name}`);
    }
  }

  /** As `launch`, but throws the addon's own error at once. */
  launchOrThrow(...[kernel, grid, block, sharedBytes, packed, extras]: Parameters<Device['launch']>): void {
    const shape = this.#shape;
    putExtent(shape, 0, grid);
    putExtent(shape, 3, block);
    putExtent(shape, 6, extras?.cluster ?? 0);
    shape[9] = sharedBytes;
    shape[10] = extras?.cooperative ? 1 : 0;
    this.#native.launch(this.#stream.current, (kernel as LoadedKernel).handle, shape, packed, extras?.offsets);
  }

  concurrently(queues: readonly (() => void)[]): void {
    this.#guard('Forking streams', () => this.#stream.concurrently(queues));
  }

  mark(): Mark {
    try {
      return this.#stream.mark();
    } catch (error) {
      throw this.faults.explain(error, 'Marking the time');
    }
  }

  /** The driver's own blocking upload. The stream has to be idle. */
  uploadPageable(to: number, host: ArrayBufferView): void {
    this.#guard('Uploading', () => this.#native.uploadPageable(to, host));
  }

  memoryUsage(): MemoryUsage {
    return this.#pool.usage();
  }

  #zero(buffer: CudaBuffer): CudaBuffer {
    this.fill(buffer.address, buffer.bytes, 0);
    return buffer;
  }

  /** Turns whatever `work` throws or rejects with into an `UpsweepError`. */
  #guard(doing: string, work: () => Eventually<void>): Eventually<void> {
    try {
      const pending = work();
      if (!pending) return;
      return pending.catch((error: unknown) => {
        throw this.faults.explain(error, doing);
      });
    } catch (error) {
      throw this.faults.explain(error, doing);
    }
  }
}
