// What a call has at hand while it runs: scratch memory, and a way to get plans to the backend.
// A call is written once against this. An ordinary call runs its plans at once; `prepare` keeps them for later.
import { type Column, hostScratch, type Task } from './column';
import type { Backend, Eventually } from '../contract/backend';
import type { Storage } from '../contract/plan';
import { itemBytes, type TypedArray } from '../base/dtypes';
import type { Origin } from './origin';

const COLUMN_ALIGNMENT = 16;

export abstract class Runner {
  readonly #buffers = new Set<unknown>();

  constructor(readonly backend: Backend) {}

  /** Runs a plan of a size that the backend takes, with no empty view. Its host outputs may lag until `flush`. */
  abstract dispatch(task: Task, origin: Origin): Promise<void>;
  /** Offers a plan on host columns to the backend, and says whether it ran. */
  abstract tryOnHost(task: Task, origin: Origin): Eventually<boolean>;
  /** Device copies of the host columns, for as long as `work` runs. */
  abstract withResident(columns: readonly Column[], work: (resident: Column[]) => Promise<void>): Promise<void>;
  /** Waits until the host outputs of the plans so far are filled. */
  abstract flush(): Eventually<void>;
  /** The items of a column, after the plans so far. */
  abstract read(column: Column): Promise<TypedArray>;
  /** Copies between a host column and a device column, in either direction. */
  abstract copy(from: Column, to: Column): Promise<void>;
  /** Between pieces. See the backend's `Checkpoint`. */
  abstract checkpoint(done: number): Eventually<void>;

  /** Columns of one length that last as long as the call. They share a buffer, since WebGPU can bind only a few. */
  async scratch(storages: readonly Storage[], length: number, host = false): Promise<Column[]> {
    if (host) return storages.map((storage) => hostScratch(storage, length));
    const sizes = storages.map(
      (storage) => Math.ceil((length * itemBytes(storage) || 1) / COLUMN_ALIGNMENT) * COLUMN_ALIGNMENT,
    );
    const total = sizes.reduce((sum, size) => sum + size, 0);
    const shared = total <= this.backend.limits.maxViewBytes ? await this.allocate(total) : undefined;
    const columns: Column[] = [];
    let start = 0;
    for (const [at, storage] of storages.entries()) {
      const buffer = shared ?? (await this.allocate(sizes[at]!));
      columns.push({ buffer, storage, offset: start / itemBytes(storage), length });
      if (shared !== undefined) start += sizes[at]!;
    }
    return columns;
  }

  /** One `u32`. */
  async cell(host = false): Promise<Column> {
    return (await this.scratch(['u32'], 1, host))[0]!;
  }

  async readNumber(cell: Column): Promise<number> {
    return (await this.read(cell))[0] as number;
  }

  /** A buffer that is freed with the rest, unless it is kept. */
  async allocate(bytes: number, zeroed = false, outbound = false): Promise<unknown> {
    const buffer = await this.backend.alloc(bytes, zeroed, outbound);
    this.#buffers.add(buffer);
    return buffer;
  }

  keep(buffer: unknown): void {
    this.#buffers.delete(buffer);
  }

  free(buffer: unknown): void {
    if (this.#buffers.delete(buffer)) this.backend.free(buffer);
  }

  freeAll(): void {
    for (const buffer of this.#buffers) this.free(buffer);
  }
}
