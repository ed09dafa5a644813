// Arrays that live in a backend's memory.
import { checkArity } from '../base/arity';
import { arrayConstructor, type DType, type HostArrays, itemBytes, storageOf } from '../base/dtypes';
import { invalid, unsupported, UpsweepError } from '../base/errors';
import { byteRange, type Column, slice } from '../execute/column';
import { checkRange } from './host';
import type { Session } from './session';

/** One buffer, which an array shares with its views. */
export interface Memory {
  readonly session: Session;
  /** Makes the call `read` or `write`. Calls take device arrays, so this file cannot import them. */
  readonly transfer: (name: 'read' | 'write', array: DeviceArray, args: readonly unknown[]) => Promise<unknown>;
  /** Nothing for an empty array. */
  readonly buffer: unknown;
  /** A borrowed buffer is never freed. */
  readonly owned: boolean;
  disposed: boolean;
}

// Catches arrays that are dropped without `dispose()`, such as the middle of a chain of calls.
let forgotten: FinalizationRegistry<Pick<Memory, 'session' | 'buffer'>> | undefined;

/**
 * An array in the memory of one context. Get one from `ctx.upload`, from `ctx.alloc`, or as the result of a call on
 * device arrays. Dispose of it when you are done: the garbage collector cannot tell how scarce that memory is.
 */
export class DeviceArray<D extends DType = DType> {
  readonly dtype: D;
  readonly length: number;
  readonly #memory: Memory;
  readonly #column: Column;
  readonly #isView: boolean;
  #disposed = false;

  /** @internal */
  constructor(memory: Memory, dtype: D, column: Column, isView = false) {
    if (!memory?.session) throw invalid('A DeviceArray cannot be made with new. Use ctx.upload() or ctx.alloc().');
    this.dtype = dtype;
    this.length = column.length;
    this.#memory = memory;
    this.#column = column;
    this.#isView = isView;
    if (isView || !memory.owned || memory.buffer === undefined) return;
    forgotten ??= new FinalizationRegistry(({ session, buffer }) => session.free(buffer));
    forgotten.register(memory, { session: memory.session, buffer: memory.buffer }, memory);
  }

  /** Copies the items to the host, after all earlier calls. `into` must have the same dtype and length. */
  read<Into extends ArrayBufferView = HostArrays[D]>(...args: [into?: Into]): Promise<NoInfer<Into>> {
    return this.#memory.transfer('read', this, args) as Promise<Into>;
  }

  /** Replaces the items with those of a host array of the same dtype and length. */
  write(
    ...args: [host: HostArrays[D] | (D extends 'f64' ? readonly number[] : never) | ArrayBufferView]
  ): Promise<void> {
    return this.#memory.transfer('write', this, args) as Promise<void>;
  }

  /** A view of some of the items, as a typed array's `subarray` gives. It owns nothing. */
  subarray(...args: [begin?: number, end?: number]): DeviceArray<D> {
    return this.over(slice(this.columnFor(this.#memory.session, 'The array'), ...checkRange(args, this.length)));
  }

  /**
   * On the CPU backend, a typed array over the very same memory, valid until this array is disposed.
   * Await pending calls before you use it.
   */
  view(...args: []): HostArrays[D] {
    checkArity('view', args, 0);
    const { session } = this.#memory;
    const { backend } = session;
    if (!backend.map)
      throw unsupported('view() needs memory that the host can see, as on the cpu backend. Use read().');
    const column = this.expose();
    const Items = arrayConstructor(column.storage);
    if (!this.length) return new Items(0) as HostArrays[D];
    const { start, bytes } = byteRange(column);
    const mapped = backend.map(column.buffer, start, bytes);
    (session.viewed ??= new WeakSet()).add(mapped.buffer);
    return new Items(mapped.buffer, mapped.byteOffset, bytes / itemBytes(storageOf(this.dtype))) as HostArrays[D];
  }

  /** Frees the memory once pending calls are done with it. A view frees nothing, and ends only itself. */
  dispose(): void {
    const memory = this.#memory;
    this.#disposed = true;
    if (this.#isView || memory.disposed) return;
    memory.disposed = true;
    forgotten?.unregister(memory);
    if (memory.owned && memory.buffer !== undefined) memory.session.free(memory.buffer);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  over<Other extends DType = D>(column: Column, dtype = this.dtype as DType as Other): DeviceArray<Other> {
    return new DeviceArray(this.#memory, dtype, column, true);
  }

  /** @internal */
  get [Symbol.toStringTag](): string {
    return 'DeviceArray';
  }

  /** @internal */
  get isBorrowed(): boolean {
    return !this.#memory.owned && this.length > 0;
  }

  /** @internal */
  get isDisposed(): boolean {
    return this.#disposed || this.#memory.disposed;
  }

  /** @internal */
  get session(): Session {
    return this.#memory.session;
  }

  /**
   * Where it lies, or lay.
   * @internal
   */
  placeIn(session: Session, what: string): Column {
    if (session === this.#memory.session) return this.#column;
    if (session.synchronous) throw invalid(`${what} is on a device. A synchronous call takes await array.read().`);
    throw invalid(`${what} belongs to another context. Move it with ctx.upload(await array.read()).`);
  }

  /** @internal */
  columnFor(session: Session, what: string): Column {
    this.placeIn(session, what);
    session.checkOpen();
    if (this.isDisposed) {
      throw new UpsweepError('disposed', `${what} has been disposed. Dispose of an array only after its last use.`);
    }
    return this.#column;
  }

  /**
   * For memory that is about to be reachable by other ways than this object, and so must outlive it.
   * @internal
   */
  expose(): Column {
    if (this.#column.stride) {
      throw invalid(
        'The items of this array lie apart, in records. Use the array of the records, or read() for a copy.',
      );
    }
    forgotten?.unregister(this.#memory);
    return this.columnFor(this.#memory.session, 'The array');
  }
}
