// The public type of a context.
import type { DeviceArray } from '../session/device-array';
import type { BackendPlugin } from '../contract/backend';
import type { DType } from '../base/dtypes';
import type { Fields, Operator, Returned, ReturnedFields } from '../operators/types';
import type { PreparedStep } from './prepared-step';
import type { SkippedBackend } from './registry';
import type { Fold, FoldOptions } from '../primitives/fold-types';
import type {
  Arrays,
  DTypeOf,
  HostArray,
  Input,
  Item,
  ItemFields,
  Mapper,
  Output,
  Test,
  Unless,
} from '../primitives/arguments/inference';
import type {
  ControlOptions,
  DTypeOption,
  GeometryOptions,
  ItemOptions,
  Offsets,
  SelectOptions,
} from '../primitives/arguments/options';
import type { MakeAccumulator, Streams } from './streaming/types';
import type { Tested, TestOptions, Votes } from '../primitives/vote-types';

export interface ContextOptions {
  /** A registered name, a plugin, or a list of either, tried in order. */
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
type AnyFoldOptions<K extends 'reduce' | 'scan' | 'pool'> = FoldOptions<K, Fields, Output, readonly number[], Offsets>;
type AnyTestOptions<X> = Omit<TestOptions<X, Fields, never, Output | { keys: Output; offsets: Output }>, 'map'> &
  AnyMap<X> &
  GeometryOptions &
  SelectOptions & { readonly group?: number };

/** A method that takes a primitive's name, then its usual arguments. */
export interface ByName<Result> {
  <K extends 'reduce' | 'scan' | 'pool', X extends Input>(
    name: K,
    x: X,
    op: Operator,
    options?: AnyFoldOptions<K> & AnyMap<X>,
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
export interface Context {
  readonly info: ContextInfo;

  /** Copies a host array to the device. */
  upload<A extends HostArray, Marked extends DType | undefined = undefined>(
    host: A,
    options?: DTypeOption<Marked> & Pick<ControlOptions, 'signal'>,
  ): Promise<NoInfer<DeviceArray<DTypeOf<A, Marked> & DType>>>;
  /** A device array of zeros. */
  alloc<D extends DType>(dtype: D, length: number): Promise<DeviceArray<D>>;

  /**
   * Combines all the items into a JS value or, with `shape`, `offsets` or `out`, each line or segment into an array.
   * @example
   * const { value, index } = await ctx.reduce(prices, ops.argmax());
   */
  readonly reduce: Fold<'reduce'>;
  /**
   * For each item, combines it with those before it.
   * @example
   * const offsets = await ctx.scan(counts, ops.sum(), { exclusive: true, total: true });
   */
  readonly scan: Fold<'scan'>;
  /**
   * Combines the items of each window, in time that does not grow with the window.
   * @example
   * const peaks = await ctx.pool(prices, ops.max(), { window: 4096, padding: 'causal' });
   */
  readonly pool: Fold<'pool'>;
  /** Questions about a test of each item. */
  readonly vote: Votes;
  /** The passing items, in order. With a `mask` and no test, the mask alone selects. With `out`, its filled part. */
  readonly compact: Tested<'compact'>;
  /** The positions of the items that `compact` would keep. */
  readonly indices: Tested<'indices'>;
  /** The passing items, then the other present ones, both in order; and how many passed. */
  readonly partition: Tested<'partition'>;
  /** The runs of equal neighbours: the key of each, and offsets to reduce or scan by. */
  runs<
    X extends Input,
    const Marked extends Fields | undefined = undefined,
    Mapped extends Returned = never,
    Out extends { keys: Output; offsets: Output } = never,
  >(
    keys: X,
    options?: Omit<TestOptions<X, Marked, Mapped, Out>, 'activeLength'> & SelectOptions,
  ): Promise<NoInfer<Unless<Out, Out, { keys: Arrays<ItemFields<X, Marked, Mapped>, X>; offsets: Arrays<'u32', X> }>>>;
  /** `fn` of each item. Items that a `mask` leaves out give NaN, or 0 for integers. */
  map<
    X extends Input,
    Mapped extends Returned,
    const Marked extends Fields | undefined = undefined,
    Out extends Output = never,
  >(
    x: X,
    fn: Mapper<Item<X, NoInfer<Marked>>, Mapped>,
    options?: ItemOptions & GeometryOptions & DTypeOption<Marked> & { readonly out?: Out },
  ): Promise<NoInfer<Unless<Out, Out, Arrays<ReturnedFields<Mapped>, X>>>>;

  /**
   * Gets a call ready to run many times. Its arrays must all be on the device, and it needs `out`.
   * @example
   * const step = await ctx.prepare('scan', counts, ops.sum(), { exclusive: true, out: offsets });
   * step.run();
   */
  readonly prepare: ByName<PreparedStep>;
  /** Makes a call, and gives the generated source of the kernels that it ran instead of its result. */
  readonly source: ByName<string>;
  /** A reduction that is fed chunk by chunk. A built-in operator needs the option `dtype`. */
  readonly accumulator: MakeAccumulator;
  readonly stream: Streams;

  /** Waits for all earlier calls and runs. */
  sync(): Promise<void>;
  /** Frees everything of this context. Calls that have not settled reject with `disposed`. */
  dispose(): Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
}
