// The public type of a context.
import type { DeviceArray } from '../session/device-array';
import type { BackendPlugin } from '../contract/backend';
import type { DType } from '../base/dtypes';
import type { Fields, Operator, Returned } from '../operators/types';
import type { Untyped } from '../operators/trace/types';
import type { PreparedStep } from './prepared-step';
import type { SkippedBackend } from './registry';
import type { Primitives } from '../primitives/types';
import type { GroupByName } from '../primitives/group-types';
import type { IndexedByName } from '../primitives/indexed-types';
import type { OrderByName } from '../primitives/order-types';
import type { FoldOptions } from '../primitives/fold-types';
import type { DTypeOf, HostArray, Input, Item, Mapper, Output, Test } from '../primitives/arguments/inference';
import type {
  ControlOptions,
  DTypeOption,
  GeometryOptions,
  GroupNumbers,
  SelectOptions,
} from '../primitives/arguments/options';
import type { MakeAccumulator, Streams } from './streaming/types';
import type { TestOptions, Votes } from '../primitives/vote-types';

export interface ContextOptions {
  /**
   * A registered name, a plugin, or a list of either, tried in order. Default: those that `registerBackend` was given.
   * @example { backend: [cuda(), cpu()] }
   */
  readonly backend?: string | BackendPlugin | readonly (string | BackendPlugin)[];
}

export interface ContextInfo {
  /** The backend's name. */
  readonly name: string;
  readonly device: string;
  /** The backends that were passed over. */
  readonly skipped: readonly SkippedBackend[];
}

type TestedName = `vote.${keyof Votes}` | 'compact' | 'indices' | 'partition';
type AnyMap<X> = { readonly map?: Mapper<Item<X>, Returned> };
type AnyFoldOptions<K extends 'reduce' | 'scan' | 'pool'> = FoldOptions<
  K,
  Fields,
  Output,
  readonly number[],
  GroupNumbers
>;
type AnyTestOptions<X> = Omit<TestOptions<X, Fields, never, Output | { keys: Output; offsets: Output }>, 'map'> &
  AnyMap<X> &
  GeometryOptions &
  SelectOptions & { readonly group?: number };

/** A method that takes a primitive's name, then its usual arguments. */
export interface ByName<Result> extends IndexedByName<Result>, OrderByName<Result>, GroupByName<Result> {
  <K extends 'reduce' | 'scan' | 'pool', X extends Input>(
    name: K,
    x: X,
    op: Operator,
    options?: AnyFoldOptions<K> & AnyMap<X>,
  ): Promise<Result>;
  <X extends Input>(
    name: TestedName,
    x: X,
    test: Test<Untyped & Readonly<Record<string, Untyped>>> | undefined,
    options: AnyTestOptions<X> & { readonly map: unknown },
  ): Promise<Result>;
  <X extends Input>(
    name: TestedName,
    x: X,
    test: Test<Item<X>> | undefined,
    options?: AnyTestOptions<X>,
  ): Promise<Result>;
  <X extends Input>(name: 'map', x: X, fn: Mapper<Item<X>, Returned>, options?: AnyTestOptions<X>): Promise<Result>;
  <X extends Input>(name: TestedName | 'runs', x: X, options?: AnyTestOptions<X>): Promise<Result>;
}

/**
 * One backend, and the primitives on it. Calls take effect in call order, also when they are not awaited one by one.
 * Host arrays give host arrays, and device arrays give device arrays. Leave host arguments unchanged until a call settles.
 */
export interface Context extends Primitives {
  readonly info: ContextInfo;

  /**
   * Copies a host array to the device.
   * @example
   * const onDevice = await ctx.upload(prices);
   */
  upload<A extends HostArray, Marked extends DType | undefined = undefined>(
    host: A,
    options?: DTypeOption<Marked> & Pick<ControlOptions, 'signal'>,
  ): Promise<NoInfer<DeviceArray<DTypeOf<A, Marked> & DType>>>;
  /**
   * A device array of zeros.
   * @example
   * const out = await ctx.alloc('f32', 1000);
   */
  alloc<D extends DType>(dtype: D, length: number): Promise<DeviceArray<D>>;

  /**
   * Gets a call ready to run many times. Its arrays must all be on the device, and it needs `out`.
   * @example
   * const step = await ctx.prepare('scan', counts, ops.sum(), { exclusive: true, out: offsets });
   * step.run();
   */
  readonly prepare: ByName<PreparedStep>;
  /**
   * Makes a call, and gives the generated source of the kernels that it ran instead of its result.
   * @example
   * console.log(await ctx.source('reduce', prices, ops.max()));
   */
  readonly source: ByName<string>;
  /**
   * A reduction that is fed chunk by chunk. A built-in operator needs the option `dtype`.
   * @example
   * const mean = ctx.accumulator(ops.mean(), { dtype: 'f64' });
   * for await (const chunk of chunks) await mean.add(chunk);
   * console.log(await mean.result());
   */
  readonly accumulator: MakeAccumulator;
  readonly stream: Streams;

  /**
   * Loads all the code that calls would otherwise import on first use, for an app that will go offline.
   * @example
   * await ctx.preload();
   */
  preload(): Promise<void>;
  /**
   * Waits for all earlier calls and runs. It rejects if a prepared step has met a fault since the last read or sync.
   * @example
   * step.run();
   * await ctx.sync();
   */
  sync(): Promise<void>;
  /**
   * Frees everything of this context. Calls that have not settled reject with `disposed`.
   * @example
   * await ctx.dispose();
   */
  dispose(): Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
}
