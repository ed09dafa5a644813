// The primitives as users see them.
import type { Fields, Returned, ReturnedFields } from '../operators/types';
import type { Arrays, Input, Item, ItemFields, Mapper, Output, Reply, Unless } from './arguments/inference';
import type { DTypeOption, GeometryOptions, ItemOptions, SelectOptions } from './arguments/options';
import type { Fold } from './fold-types';
import type { GroupPrimitives } from './group-types';
import type { Filler, IndexedPrimitives } from './indexed-types';
import type { OrderPrimitives } from './order-types';
import type { Tested, TestOptions, Votes } from './vote-types';

/** The calls that every context has. With `Sync` they give values, not promises. */
export interface Primitives<Sync extends boolean = false>
  extends IndexedPrimitives<Sync>, OrderPrimitives<Sync>, GroupPrimitives<Sync> {
  /**
   * Combines all the items into a JS value or, with `shape`, `offsets`, `groups` or `out`, each line, segment or group into an array.
   * @example
   * const { value, index } = await ctx.reduce(prices, ops.argmax());
   */
  readonly reduce: Fold<'reduce', Sync>;
  /**
   * A running value: combines each item with those before it. With `ops.sum()` it is the cumulative sum, or prefix sum.
   * @example
   * const offsets = await ctx.scan(counts, ops.sum(), { exclusive: true, total: true });
   */
  readonly scan: Fold<'scan', Sync>;
  /**
   * A rolling or sliding window: combines the items of each, in time that does not grow with the window. With
   * `ops.mean()` it is a moving average. Windows go by `window` items, or over the times in `by`.
   * @example
   * const peaks = await ctx.pool(prices, ops.max(), { window: 4096, padding: 'causal' });
   * const load = await ctx.pool(cpu, ops.mean(), { by: time, window: 300_000, groups: host });
   */
  readonly pool: Fold<'pool', Sync>;
  /** Questions about a test of each item. */
  readonly vote: Votes<Sync>;
  /**
   * Filters: the passing items, in order. With a `mask` and no test, the mask alone selects. With `out`, its filled
   * part.
   * @example
   * const spikes = await ctx.compact(prices, (v) => v.gt(limit));
   */
  readonly compact: Tested<'compact', Sync>;
  /**
   * The positions of the items that `compact` would keep.
   * @example
   * const where = await ctx.indices(prices, (v) => v.gt(limit));
   */
  readonly indices: Tested<'indices', Sync>;
  /**
   * The passing items, then the other present ones, both in order; and how many passed.
   * @example
   * const { values, count } = await ctx.partition(prices, (v) => v.gt(limit));
   */
  readonly partition: Tested<'partition', Sync>;
  /**
   * The runs of equal neighbours: the key of each, and offsets to reduce or scan by.
   * @example
   * const { keys, offsets } = await ctx.runs(days);
   */
  runs<
    X extends Input,
    const Marked extends Fields | undefined = undefined,
    Mapped extends Returned = never,
    Out extends { keys: Output; offsets: Output } = never,
  >(
    keys: X,
    options?: Omit<TestOptions<X, Marked, Mapped, Out>, 'activeLength'> & Pick<SelectOptions, 'outCount'>,
  ): Reply<
    Sync,
    NoInfer<Unless<Out, Out, { keys: Arrays<ItemFields<X, Marked, Mapped>, X>; offsets: Arrays<'u32', X> }>>
  >;
  /**
   * `fn` of each item. Items that a `mask` leaves out give `fill`.
   * @example
   * const worth = await ctx.map({ price, size }, (t) => t.price.mul(t.size));
   */
  map<
    X extends Input,
    Mapped extends Returned,
    const Marked extends Fields | undefined = undefined,
    Out extends Output = never,
  >(
    x: X,
    fn: Mapper<Item<X, NoInfer<Marked>>, Mapped>,
    options?: ItemOptions &
      GeometryOptions &
      DTypeOption<Marked> & {
        /**
         * Where the results go. It may be the input. Default: a new array.
         * @example { out }
         */
        readonly out?: Out;
        /**
         * What masked items and Arrow nulls give. Default: NaN for floats; for integers, 0 if masked, and an error if null.
         * @example { mask, fill: 0 }
         */
        readonly fill?: Filler;
      },
  ): Reply<Sync, NoInfer<Unless<Out, Out, Arrays<ReturnedFields<Mapped>, X>>>>;
}
