// One WebAssembly memory, with the kernels that are compiled for it and the arguments of the job at hand.
import { type Kernel, LruCache, type Storage, itemBytes, toUpsweepError, unsupported } from '@upsweep/core/backend';
import { ADDRESS, OVERREAD_BYTES, PAGE_BYTES } from '../addresses';
import type { Layout } from '../kernels/layout';
import { writeCompressTable } from '../kernels/select';
import { PACE } from '../tuning';
import { encodeModule } from '../wasm/encode';
import { link, MAX_PAGES } from '../wasm/link';

export type PhaseFunction = (firstTask: number, endTask: number, scratch: number) => void;

export interface Program {
  /** Never given to another program of the same machine. */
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

export class Machine {
  readonly memory: WebAssembly.Memory;
  bytes!: Uint8Array;
  words!: Uint32Array;
  readonly #shared: boolean;
  readonly #programs = new LruCache<string, Map<string, Program>>(PACE.cachedKernels);
  #nextId = 0;

  constructor(shared: boolean) {
    this.#shared = shared;
    this.memory = createMemory(shared);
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

  program(kernel: Kernel, layout: Layout): Program {
    let variants = this.#programs.get(kernel.key);
    if (!variants) this.#programs.set(kernel.key, (variants = new Map<string, Program>()));
    let program = variants.get(layout.variant);
    if (!program) variants.set(layout.variant, (program = this.#compile(kernel, layout)));
    return program;
  }

  /** Sets all of a job's arguments but its columns. A streamed job has two slots, and any other one for each tile. */
  setArguments(layout: Layout, params: Uint32Array, paramWords: number, scratch: number, streamed: boolean): void {
    const { words } = this;
    words[ADDRESS.shared / 4] = scratch;
    words[ADDRESS.slotMask / 4] = streamed ? 1 : -1;
    words[ADDRESS.anchor / 4] = 0;
    let next = ADDRESS.sizes / 4;
    for (const name in layout.sizes) words[next++] = layout.sizes[name]!;
    for (let word = 0; word < paramWords; word++) words[ADDRESS.params / 4 + word] = params[word]!;
  }

  /** Says that a column's item 0 lies `items` items, which may be negative, after `address`. */
  setColumn(column: number, storage: Storage, address: number, items: number): void {
    const offset = items * itemBytes(storage);
    this.words[ADDRESS.columns / 4 + 2 * column] = address + Math.floor(offset);
    this.words[ADDRESS.columns / 4 + 2 * column + 1] = items & 7;
  }

  #renewViews(): void {
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Uint32Array(this.memory.buffer);
  }

  #compile({ inputs, outputs }: Kernel, layout: Layout): Program {
    const columns = inputs.length + outputs.length;
    if (columns > MAX_COLUMNS) {
      throw unsupported(`The CPU backend takes ${MAX_COLUMNS} columns in a call, not ${columns}. Split the call.`);
    }
    try {
      const module = new WebAssembly.Module(encodeModule(link(layout.write()), this.#shared));
      const { exports } = new WebAssembly.Instance(module, { env: { memory: this.memory } });
      return { id: this.#nextId++, module, phases: exports as Program['phases'] };
    } catch (error) {
      throw toUpsweepError(error, 'internal', 'A WebAssembly kernel failed to compile');
    }
  }
}
