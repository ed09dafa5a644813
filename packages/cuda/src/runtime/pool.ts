// Device memory, pooled by size class. All work is on one stream, so a freed block can be handed out again at once.
import type { Eventually } from '@upsweep/core/backend';
import type { CudaBuffer } from './device';
import { type Faults, outOfMemory, statusOf } from './faults';
import type { NativeDevice } from './native';
import type { Releaser } from './releaser';

/** How much device memory a context holds. */
export interface MemoryUsage {
  /** In live arrays and scratch. */
  readonly usedBytes: number;
  /** Freed, but kept for reuse. */
  readonly pooledBytes: number;
  /** The highest `usedBytes` since the usage was last asked for. */
  readonly peakBytes: number;
}

/** A block that goes unused for one to two such periods is given back. */
const TRIM_MILLISECONDS = 5000;
/** The most that stays in the pool, as a share of the device's memory. */
const POOLED_SHARE = 1 / 4;
/** From this share of the device's memory on, growth is a reason to look for arrays that were never disposed of. */
const WATCHED_SHARE = 1 / 8;
const PAGE_BYTES = 2 ** 21;

interface IdleBlock {
  readonly address: number;
  readonly period: number;
}

/** Pools that hold idle blocks: a context that runs out asks them all. */
const holders = new Set<MemoryPool>();

/** Eight classes for each power of two, and none coarser than the pages that the driver deals in. */
function sizeClass(bytes: number): number {
  const step = bytes >= 8 * PAGE_BYTES ? PAGE_BYTES : Math.max(256, (1 << (31 - Math.clz32(bytes))) >> 3);
  return Math.ceil(bytes / step) * step;
}

export class MemoryPool {
  /** With no pooling, each buffer is an allocation of its exact size, which a memory checker can guard. */
  readonly pooling = process.env.UPSWEEP_CUDA_POOL !== '0';
  /** By size class, oldest first. */
  readonly #idle = new Map<number, IdleBlock[]>();
  #usedBytes = 0;
  #pooledBytes = 0;
  #peakBytes = 0;
  /** The least `usedBytes` since the last garbage collection. */
  #liveBytes = 0;
  #period = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly native: NativeDevice,
    private readonly faults: Faults,
    private readonly releaser: Releaser,
  ) {}

  get heldBytes(): number {
    return this.#usedBytes + this.#pooledBytes;
  }

  alloc(wanted: number): Eventually<CudaBuffer> {
    const bytes = Math.ceil(wanted / 4) * 4;
    const size = this.#sizeOf(bytes);
    const block = this.#idle.get(size)?.pop();
    if (!block) return this.#allocFresh(size).then((address) => this.#lend(address, bytes, size));
    this.#pooledBytes -= size;
    return this.#lend(block.address, bytes, size);
  }

  free({ address, bytes }: CudaBuffer): void {
    const size = this.#sizeOf(bytes);
    this.#usedBytes -= size;
    this.#liveBytes = Math.min(this.#liveBytes, this.#usedBytes);
    if (!this.pooling || this.#pooledBytes + size > this.native.memoryBytes * POOLED_SHARE) {
      this.releaser.release(address);
      return;
    }
    let blocks = this.#idle.get(size);
    if (!blocks) this.#idle.set(size, (blocks = []));
    blocks.push({ address, period: this.#period });
    this.#pooledBytes += size;
    if (!this.#timer) this.#scheduleTrim();
  }

  usage(): MemoryUsage {
    const usage = { usedBytes: this.#usedBytes, pooledBytes: this.#pooledBytes, peakBytes: this.#peakBytes };
    this.#peakBytes = this.#usedBytes;
    return usage;
  }

  /** Runs something that needs device memory; if there is none, gives back all that is idle and tries once more. */
  async withRoom<Result>(attempt: () => Promise<Result>): Promise<Result> {
    try {
      return await attempt();
    } catch (error) {
      if (statusOf(error) !== 'OUT_OF_MEMORY') throw error;
    }
    const pools = [this, ...holders];
    for (const pool of pools) pool.#trim(Infinity);
    await Promise.all(pools.map((pool) => pool.releaser.settled()));
    return attempt();
  }

  /** Forgets the idle blocks, which go with the device. */
  close(): void {
    clearTimeout(this.#timer);
    holders.delete(this);
    this.#idle.clear();
  }

  #sizeOf(bytes: number): number {
    return this.pooling ? sizeClass(bytes) : bytes;
  }

  #lend(address: number, bytes: number, size: number): CudaBuffer {
    this.#usedBytes += size;
    this.#peakBytes = Math.max(this.#peakBytes, this.#usedBytes);
    return { address, bytes };
  }

  async #allocFresh(size: number): Promise<number> {
    const { native } = this;
    const doing = `Allocating ${size} bytes, with ${this.#usedBytes} of the device's ${native.memoryBytes} in use here,`;
    if (size > native.memoryBytes) throw outOfMemory(doing);
    if (this.#hasGrown(size)) this.#collectGarbage();
    return this.withRoom(() => native.alloc(size)).catch((error: unknown) => {
      this.#collectGarbage();
      throw this.faults.explain(error, doing);
    });
  }

  /** Whether `size` more bytes would double the use, or take half of the room that was left. */
  #hasGrown(size: number): boolean {
    const { memoryBytes } = this.native;
    const limit = Math.min(2 * this.#liveBytes, (this.#liveBytes + memoryBytes) / 2);
    return this.#usedBytes > 0 && this.#usedBytes + size > Math.max(limit, memoryBytes * WATCHED_SHARE);
  }

  /** Arrays weigh nothing on the heap, so the engine would let forgotten ones fill the device. */
  #collectGarbage(): void {
    this.#liveBytes = this.#usedBytes;
    this.native.collectGarbage();
  }

  #scheduleTrim(): void {
    holders.add(this);
    this.#timer = setTimeout(() => {
      this.#trim(this.#period++);
      this.#timer = undefined;
      if (this.#pooledBytes > 0) this.#scheduleTrim();
      else holders.delete(this);
    }, TRIM_MILLISECONDS).unref();
  }

  /** Gives back the blocks freed before the given period. */
  #trim(period: number): void {
    for (const [size, blocks] of this.#idle) {
      const firstKept = blocks.findIndex((block) => block.period >= period);
      for (const { address } of blocks.splice(0, firstKept < 0 ? blocks.length : firstKept)) {
        this.#pooledBytes -= size;
        this.releaser.release(address);
      }
      if (blocks.length === 0) this.#idle.delete(size);
    }
  }
}
