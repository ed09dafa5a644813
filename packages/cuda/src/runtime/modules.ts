// Units turned into loaded kernels, through a cache in memory and one on disk.
import { type Eventually, LruCache } from '@upsweep/core/backend';
import { type Compiler, hasIncludes } from './compiler';
import type { DeviceProperties, KernelInfo, CompileUnit } from './device';
import { DiskCache } from './disk-cache';
import { type Faults, isSticky } from './faults';
import { cacheFolder } from './folders';
import type { Binary, Handle, NativeDevice } from './native';
import type { MemoryPool } from './pool';
import type { Releaser } from './releaser';

const CACHED_UNITS = 256;
/** The driver's numbers for a function's attributes. */
const ATTRIBUTE = { maxThreads: 0, staticSharedBytes: 1, localBytes: 3, registers: 4, maxDynamicSharedBytes: 8 };

export interface LoadedKernel extends KernelInfo {
  readonly handle: Handle;
  /** Shared by the kernels of one module, which is unloaded once this has been collected. */
  readonly owner: object;
}

interface Parts {
  readonly native: NativeDevice;
  readonly properties: DeviceProperties;
  readonly compiler: Compiler;
  readonly faults: Faults;
  readonly pool: MemoryPool;
  readonly releaser: Releaser;
}

export class Modules {
  readonly #loaded = new LruCache<string, readonly LoadedKernel[]>(CACHED_UNITS);
  readonly #loading = new Map<string, Promise<readonly LoadedKernel[]>>();
  readonly #disk: DiskCache | undefined;
  /** Eviction cannot unload a module, since a prepared step may still hold its kernels. */
  readonly #unloader: FinalizationRegistry<Handle>;

  constructor(private readonly parts: Parts) {
    const folder = cacheFolder();
    this.#disk = folder ? new DiskCache(folder) : undefined;
    this.#unloader = new FinalizationRegistry((module) => parts.releaser.release(module));
  }

  get(key: string, make: () => CompileUnit): Eventually<readonly LoadedKernel[]> {
    const known = this.#loaded.get(key) ?? this.#loading.get(key);
    if (known) return known;
    const unit = make();
    const loading = this.#build(unit)
      .then((kernels) => {
        this.#loaded.set(key, kernels);
        return kernels;
      })
      .catch((error: unknown) => {
        throw this.parts.faults.explain(error, `Loading ${unit.names.join(', ')}`);
      })
      .finally(() => this.#loading.delete(key));
    this.#loading.set(key, loading);
    return loading;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#loading.values());
    this.#loaded.clear();
  }

  async #build(unit: CompileUnit): Promise<LoadedKernel[]> {
    const { compiler } = this.parts;
    // A header can change while the source that includes it stays the same.
    const disk = hasIncludes(unit.source) ? undefined : this.#disk;
    const key = JSON.stringify([compiler.identity, unit.flags, unit.names, unit.source]);
    const cached = await disk?.get(key);
    try {
      if (cached) return await this.#load(cached, unit.names);
    } catch (error) {
      // An entry can be whole and still not suit this driver.
      if (isSticky(error)) throw error;
    }
    const binary = await compiler.compile(unit);
    const [kernels] = await Promise.all([this.#load(binary, unit.names), disk?.set(key, binary)]);
    return kernels;
  }

  async #load({ image, symbols }: Binary, names: readonly string[]): Promise<LoadedKernel[]> {
    const { native, pool } = this.parts;
    const module = await pool.withRoom(() => native.loadModule(image));
    const owner = {};
    this.#unloader.register(owner, module);
    const kernels: LoadedKernel[] = [];
    for (const [index, symbol] of symbols.entries()) {
      const handle = await pool.withRoom(() => native.loadFunction(module, symbol));
      kernels.push(this.#describe(names[index]!, handle, owner));
    }
    return kernels;
  }

  #describe(name: string, handle: Handle, owner: object): LoadedKernel {
    const { native, properties, faults } = this.parts;
    const staticSharedBytes = native.functionAttribute(handle, ATTRIBUTE.staticSharedBytes);
    const maxThreads = native.functionAttribute(handle, ATTRIBUTE.maxThreads);
    const maxSharedBytes = properties.sharedBytesPerBlock - staticSharedBytes;
    native.setFunctionAttribute(handle, ATTRIBUTE.maxDynamicSharedBytes, maxSharedBytes);
    const occupancies = new Map<number, number>();
    return {
      name,
      handle,
      owner,
      staticSharedBytes,
      maxThreads,
      registers: native.functionAttribute(handle, ATTRIBUTE.registers),
      localBytes: native.functionAttribute(handle, ATTRIBUTE.localBytes),
      occupancy(threads, sharedBytes = 0) {
        if (threads > maxThreads || sharedBytes > maxSharedBytes) return 0;
        const key = sharedBytes * 2048 + threads;
        try {
          if (!occupancies.has(key)) occupancies.set(key, native.occupancy(handle, threads, sharedBytes));
        } catch (error) {
          throw faults.explain(error, `Sizing ${name}`);
        }
        return occupancies.get(key)!;
      },
    };
  }
}
