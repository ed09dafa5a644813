// One WebAssembly memory, with the kernels that are compiled for it and the arguments of the job at hand.
import { itemBytes, type Kernel, LruCache, type Storage, toUpsweepError, unsupported } from '@upsweep/core/backend';
import { ADDRESS, OVERREAD_BYTES, PAGE_BYTES, THREAD_HEADER_BYTES } from '../codegen/addresses';
import { LANES } from '../codegen/simd/pack';
import { encodeModule } from '../codegen/wasm/encode';
import { link, MAX_PAGES } from '../codegen/wasm/link';
import type { Launch } from '../planners/launch';
import { PACE } from '../tuning';
import { copyBytes } from './copy';
import type { Scratch } from './scratch';

type PhaseFunction = (firstTask: number, endTask: number, scratch: number) => void;

export interface Compiled {
  /** Never given to other code of the same machine. */
  readonly id: number;
  readonly module: WebAssembly.Module;
  readonly phases: Readonly<Record<string, PhaseFunction>>;
}

const MAX_COLUMNS = (ADDRESS.heap - ADDRESS.columns) / 8 - 1;
/** The last page stays unused, so that no address or length in memory needs a 33rd bit. */
const USABLE_PAGES = MAX_PAGES - 1;
const FEWEST_PAGES = 1024;

/** A shared memory reserves its maximum at once, and a small device may not have that much address space. */
function createMemory(shared: boolean, maximum = USABLE_PAGES): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: 2, maximum, shared });
  } catch (error) {
    if (maximum > FEWEST_PAGES) return createMemory(shared, maximum >> 2);
    throw toUpsweepError(error, 'out-of-memory', 'No WebAssembly memory is left; dispose of other contexts');
  }
}

/** Makes a shuffle give 0. */
const NO_BYTE = 0x80;

function writeCompressTable(bytes: Uint8Array): void {
  bytes.fill(NO_BYTE, ADDRESS.compressTable, ADDRESS.compressTable + 16 * 16);
  for (let lanes = 0; lanes < 16; lanes++) {
    let next = ADDRESS.compressTable + lanes * 16;
    for (let byte = 0; byte < 16; byte++) if ((lanes >> (byte >> 2)) & 1) bytes[next++] = byte;
  }
}

export class Machine {
  readonly memory: WebAssembly.Memory;
  bytes!: Uint8Array;
  words!: Uint32Array;
  readonly #compiled = new LruCache<string, Map<Launch['variant'], Compiled>>(PACE.cachedKernels);
  #nextId = 0;

  constructor(readonly isShared: boolean) {
    this.memory = createMemory(isShared);
    this.#renewViews();
    writeCompressTable(this.bytes);
  }

  /** Grows the memory to hold the addresses below `end`, or says that it cannot. */
  extendTo(end: number): boolean {
    const pages = this.bytes.length / PAGE_BYTES;
    const needed = Math.ceil((end + OVERREAD_BYTES) / PAGE_BYTES);
    if (needed <= pages) return true;
    if (needed > USABLE_PAGES) return false;
    for (const target of [Math.min(USABLE_PAGES, Math.max(needed, 2 * pages)), needed]) {
      try {
        this.memory.grow(target - pages);
      } catch {
        continue;
      }
      this.#renewViews();
      return true;
    }
    return false;
  }

  /** `spacing` names the way in which the columns are strided, if any is. */
  compiled(kernel: Kernel, launch: Launch, spacing = ''): Compiled {
    const variant = spacing ? `${launch.variant} ${spacing}` : launch.variant;
    let variants = this.#compiled.get(kernel.key);
    if (!variants) this.#compiled.set(kernel.key, (variants = new Map<Launch['variant'], Compiled>()));
    let compiled = variants.get(variant);
    if (!compiled) variants.set(variant, (compiled = this.#compile(kernel, launch)));
    return compiled;
  }

  /** Sets all of a job's arguments but its columns. Its scratch lies at `address`. */
  setArguments(
    { sizes }: Launch,
    params: Uint32Array,
    { paramWords }: Kernel,
    scratch: Scratch,
    address: number,
  ): void {
    const { words } = this;
    words[ADDRESS.shared / 4] = address;
    words[ADDRESS.slotMask / 4] = scratch.slotMask;
    words[ADDRESS.standIn / 4] = 0;
    words[ADDRESS.firstThread / 4] = address + scratch.firstThread;
    words[ADDRESS.threadStep / 4] = scratch.threadStep;
    words[ADDRESS.threads / 4] = scratch.threads;
    let next = ADDRESS.sizes / 4;
    for (const name in sizes) words[next++] = sizes[name]!;
    for (let word = 0; word < paramWords; word++) words[ADDRESS.params / 4 + word] = params[word]!;
    for (let thread = 0; thread < scratch.threads; thread++) {
      const faults = (this.scratchOf(thread) - THREAD_HEADER_BYTES) / 4;
      for (let lane = 0; lane < LANES; lane++) words[faults + lane] = 0;
    }
  }

  get threads(): number {
    return this.words[ADDRESS.threads / 4]!;
  }

  scratchOf(thread: number): number {
    return this.words[ADDRESS.firstThread / 4]! + thread * this.words[ADDRESS.threadStep / 4]!;
  }

  /** The greatest code that the job has raised, or 0. */
  get fault(): number {
    let code = 0;
    for (let thread = 0; thread < this.threads; thread++) {
      const faults = (this.scratchOf(thread) - THREAD_HEADER_BYTES) / 4;
      for (let lane = 0; lane < LANES; lane++) code = Math.max(code, this.words[faults + lane]!);
    }
    return code;
  }

  /** Says that a column's item 0 lies `items` items, which may be negative, after `address`. */
  setColumn(column: number, storage: Storage, address: number, items: number, stride = 1): void {
    const offset = items * itemBytes(storage);
    this.words[ADDRESS.columns / 4 + 2 * column] = address + Math.floor(offset);
    this.words[ADDRESS.columns / 4 + 2 * column + 1] = storage === 'bit' ? items & 7 : stride * itemBytes(storage);
  }

  copyIn(address: number, source: Uint8Array): void {
    if (!this.isShared) return this.bytes.set(source, address);
    copyBytes(new Uint8Array(this.bytes.buffer, address, source.length), source, address);
  }

  copyOut(address: number, target: Uint8Array): void {
    const source = new Uint8Array(this.bytes.buffer, address, target.length);
    if (this.isShared) copyBytes(target, source, address);
    else target.set(source);
  }

  #renewViews(): void {
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
    this.words[ADDRESS.lastItem / 4] = this.bytes.length - 8;
  }

  #compile({ inputs, outputs }: Kernel, launch: Launch): Compiled {
    const columns = inputs.length + outputs.length;
    if (columns > MAX_COLUMNS) {
      throw unsupported(`The CPU backend takes ${MAX_COLUMNS} columns in a call, not ${columns}. Split the call.`);
    }
    try {
      const module = new WebAssembly.Module(encodeModule(link(launch.write()), this.isShared));
      const { exports } = new WebAssembly.Instance(module, { env: { memory: this.memory } });
      return { id: this.#nextId++, module, phases: exports as Compiled['phases'] };
    } catch (error) {
      throw toUpsweepError(error, 'internal', 'A WebAssembly kernel failed to compile');
    }
  }
}
