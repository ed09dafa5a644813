// What a call has at hand while it runs: scratch memory, and a way to get plans to the backend.
// A call is written once against this. An ordinary call runs its plans at once; `prepare` keeps them for later.
import { itemBytes, type TypedArray } from '../base/dtypes';
import { type Eventually, wait, type Work } from '../base/work';
import type { Backend } from '../contract/backend';
import { type Extension, extensionsOf } from '../contract/extensions';
import type { Kernel, Storage } from '../contract/plan';
import { isStrided, viewsOf, viewsRead } from '../contract/views';
import { type Column, hostColumn, hostItems, hostScratch, type Task } from './column';
import type { Origin } from './origin';
import type { Scalars } from './scalars';

const COLUMN_ALIGNMENT = 16;

export type AnyBackend = Backend<unknown, true>;
/** Words the error for a fault's code. */
export type Raises = NonNullable<Kernel['raises']>;

export abstract class Runner {
  /** Made on first use, since a small call on the host takes no device memory. */
  #buffers: Set<unknown> | undefined;

  /** Names its plans and buffers for debuggers. */
  label: string | undefined;

  /** For plans that run at once. A prepared step gives its plans their parameters at each run. */
  params!: Uint32Array;
  signal: AbortSignal | undefined;

  /** The page of the call's parameters that its plans read. See `ParamTable.turnPage`. */
  page = 0;

  /** In a prepared step, where the items of `scalar()` lie. */
  scalars: Scalars | undefined;

  constructor(readonly backend: AnyBackend) {}

  /** Whether plans are kept for a prepared step, which can read nothing back. */
  abstract readonly records: boolean;
  /** Runs a plan that the backend takes as it is, with no empty view. Its host outputs may lag until `flush`. */
  abstract dispatch(task: Task, origin: Origin): Work;
  /** Offers a plan on host columns to the backend, and says whether it ran. */
  abstract tryOnHost(task: Task, origin: Origin, views?: readonly Column[]): Eventually<boolean>;
  /** The device cell that collects the faults which `raises` words. */
  abstract status(raises: Raises): Work<Column>;
  /** Throws if a plan so far has raised a fault. Every ordinary call ends with this; a step leaves it for later. */
  abstract checkFaults(): Work;
  /** Waits until the host outputs of the plans so far are filled. */
  abstract flush(): Work;
  /** The items of a column, after the plans so far. */
  abstract read(column: Column): Work<TypedArray>;
  /** Copies between a host column and a device column, in either direction. */
  abstract copy(from: Column, to: Column): Work;
  /** Between pieces. See the backend's `Checkpoint`. */
  abstract checkpoint(done: number): Work;
  /** The columns, with a device copy in place of each one on the host. The copies are scratch. */
  abstract resident(columns: readonly Column[]): Work<Column[]>;

  /** The first extension that `task` needs and the backend lacks. */
  lacks(task: Task, views = viewsOf(task)): Extension | undefined {
    return extensionsOf(task, views).find(
      (extension) =>
        !this.backend.supports?.(extension, task) ||
        (extension === 'strides' && viewsRead(task).slice(task.inputs.length).some(isStrided)),
    );
  }

  /** Columns of one length that last as long as the call. */
  *scratch(storages: readonly Storage[], length: number, host = false): Work<Column[]> {
    if (host) return storages.map((storage) => hostScratch(storage, length));
    return yield* this.scratchLike(storages.map((storage) => ({ storage, length })));
  }

  /** Dense columns on the device. They share buffers, since WebGPU can bind only a few. */
  *scratchLike(shapes: readonly Pick<Column, 'storage' | 'length'>[]): Work<Column[]> {
    const sizes = shapes.map(
      ({ storage, length }) => Math.ceil((length * itemBytes(storage) || 1) / COLUMN_ALIGNMENT) * COLUMN_ALIGNMENT,
    );
    const columns: Column[] = [];
    while (columns.length < shapes.length) {
      let [end, total] = [columns.length + 1, sizes[columns.length]!];
      while (end < sizes.length && total + sizes[end]! <= this.backend.limits.maxViewBytes) total += sizes[end++]!;
      const buffer = yield* this.allocate(total);
      for (let at = columns.length, start = 0; at < end; start += sizes[at++]!) {
        const { storage, length } = shapes[at]!;
        columns.push({ buffer, storage, offset: start / itemBytes(storage), length });
      }
    }
    return columns;
  }

  /** Scratch between two passes over data that may be on the host. It spares a trip where the device has room. */
  between(storages: readonly Storage[], length: number, hostData: boolean): Work<Column[]> {
    const { runOnHost, limits } = this.backend;
    const tooLong = storages.some((storage) => length * itemBytes(storage) > limits.hostChunkBytes);
    return this.scratch(storages, length, hostData && (!!runOnHost || tooLong));
  }

  /** One `u32`. */
  *cell(host = false): Work<Column> {
    return (yield* this.scratch(['u32'], 1, host))[0]!;
  }

  *readNumber(cell: Column): Work<number> {
    return (yield* this.read(cell))[0] as number;
  }

  /** Puts items that the host has into a column anywhere. */
  *store(target: Column, items: TypedArray): Work {
    if (target.host) hostItems(target).set(items as never);
    else yield* this.copy(hostColumn(items, target.storage), target);
  }

  /** Frees the scratch that `work` takes as soon as it ends, unless a prepared step goes on using it. */
  *scoped<Result>(work: () => Work<Result>): Work<Result> {
    const earlier = new Set(this.#buffers);
    const result = yield* work();
    if (!this.records) for (const buffer of this.#buffers ?? []) if (!earlier.has(buffer)) this.free(buffer);
    return result;
  }

  /** A buffer that is freed with the rest, unless it is kept. */
  *allocate(bytes: number, zeroed = false, outbound = false): Work<unknown> {
    const buffer = yield* wait(this.backend.alloc(bytes, zeroed, outbound, this.label));
    (this.#buffers ??= new Set()).add(buffer);
    return buffer;
  }

  keep(buffer: unknown): void {
    this.#buffers?.delete(buffer);
  }

  free(buffer: unknown): void {
    if (this.#buffers?.delete(buffer)) this.backend.free(buffer);
  }

  freeAll(): void {
    this.#buffers?.forEach((buffer) => this.free(buffer));
  }
}
