// The public types of `sort`, `argsort` and `topK`.
import type { Fields, Returned } from '../operators/types';
import type { Arrays, FieldsOf, Input, Item, ItemFields, Mapper, Output, Reply, Unless } from './arguments/inference';
import type { DTypeOption, GeometryOptions, ItemOptions, SkipOptions } from './arguments/options';
import type { Beside, Filler } from './indexed-types';

interface KeyOptions<X, Marked extends Fields | undefined, Mapped, Out>
  extends ItemOptions, SkipOptions, GeometryOptions, DTypeOption<Marked> {
  /**
   * Makes the keys, which then stand in the items' place. Default: the items as they are.
   * @example { map: (v) => v.abs() }
   */
  readonly map?: Mapper<Item<X, NoInfer<Marked>>, Mapped>;
  /**
   * Where the result goes, in the result's own form. In `sort` it may be the input. Default: a new array.
   * @example { out }
   */
  readonly out?: Out;
}

export interface SortOptions<X, Marked extends Fields | undefined, Mapped, Out> extends KeyOptions<
  X,
  Marked,
  Mapped,
  Out
> {
  /**
   * The greatest key comes first. Equal keys still keep their order, and NaN is still last. Default: false.
   * @example { descending: true }
   */
  readonly descending?: boolean;
  /**
   * What stands for an Arrow null in the result. With `values`, one number or `{ keys, values }`. Default:
   * NaN for floats; for integers, a null is an error.
   * @example { fill: 0 }
   */
  readonly fill?: Filler | { readonly keys: Filler; readonly values: Filler };
}

export interface TopKOptions<X, Marked extends Fields | undefined, Mapped, Out> extends KeyOptions<
  X,
  Marked,
  Mapped,
  Out
> {
  /**
   * How many results each line or segment gives. A line gives no more than it has items.
   * @example { k: 10 }
   */
  readonly k: number;
  /**
   * Takes the least items. Default: false.
   * @example { k: 10, smallest: true }
   */
  readonly smallest?: boolean;
  /**
   * The value where no item is left, beside the index `NO_INDEX`. Default: what `argmax` or `argmin` gives of no items.
   * @example { fill: 0 }
   */
  readonly fill?: Filler;
}

interface ValuesOption<Values> {
  /**
   * An array, or a record of them, that moves with the keys. Default: none.
   * @example { values: { price, size } }
   */
  readonly values?: Values;
}

type Keys<X, Marked, Mapped, Home = X> = Arrays<ItemFields<X, Marked, Mapped>, Home>;
type SortOutput = Output | { readonly keys: Output; readonly values: Output };
type TopKOutput = { readonly value: Output; readonly index: Output };

/**
 * The order is that of `TypedArray.prototype.sort`. A record is a compound key, whose first field counts most. Sorts are
 * stable, so every backend gives the same bits. NaNs come after the numbers, and absent items after those.
 */
export interface OrderPrimitives<Sync extends boolean> {
  /**
   * The items of each line or segment in order. With `values`, it gives `{ keys, values }`.
   * @example
   * await ctx.sort(prices, { out: prices });
   * const { keys, values } = await ctx.sort(times, { values: { price, size } });
   */
  sort<
    X extends Input,
    const Marked extends Fields | undefined = undefined,
    Mapped extends Returned = never,
    Values extends Input = never,
    Out extends SortOutput = never,
  >(
    x: X,
    options?: SortOptions<X, Marked, Mapped, Out> & ValuesOption<Values>,
  ): Reply<
    Sync,
    NoInfer<
      Unless<
        Out,
        Out,
        Unless<
          Values,
          { keys: Keys<X, Marked, Mapped, Beside<X, Values>>; values: Arrays<FieldsOf<Values>, Beside<X, Values>> },
          Keys<X, Marked, Mapped>
        >
      >
    >
  >;
  /**
   * The `u32` indices that would sort `x`. They count along the axis, or in the segment.
   * @example
   * const backToFront = await ctx.argsort(depth, { descending: true });
   */
  argsort<
    X extends Input,
    const Marked extends Fields | undefined = undefined,
    Mapped extends Returned = never,
    Out extends Output = never,
  >(
    x: X,
    options?: Omit<SortOptions<X, Marked, Mapped, Out>, 'fill'>,
  ): Reply<Sync, NoInfer<Unless<Out, Out, Arrays<'u32', X>>>>;
  /**
   * The `k` greatest items of each line or segment and their indices, best first. NaN comes first, and the lowest index
   * among ties, so `k: 1` agrees with `argmax`.
   * @example
   * const { value, index } = await ctx.topK(logits, { k: 50, shape: [batch, vocabulary] });
   */
  topK<
    X extends Input,
    const Marked extends Fields | undefined = undefined,
    Mapped extends Returned = never,
    Out extends TopKOutput = never,
  >(
    x: X,
    options: TopKOptions<X, Marked, Mapped, Out>,
  ): Reply<Sync, NoInfer<Unless<Out, Out, { value: Keys<X, Marked, Mapped>; index: Arrays<'u32', X> }>>>;
}

/** The calls of {@link OrderPrimitives} by name. */
export interface OrderByName<Result> {
  <X extends Input>(
    name: 'sort',
    x: X,
    options?: SortOptions<X, Fields | undefined, Returned, SortOutput> & ValuesOption<Input>,
  ): Promise<Result>;
  <X extends Input>(
    name: 'argsort',
    x: X,
    options?: SortOptions<X, Fields | undefined, Returned, Output>,
  ): Promise<Result>;
  <X extends Input>(
    name: 'topK',
    x: X,
    options: TopKOptions<X, Fields | undefined, Returned, TopKOutput>,
  ): Promise<Result>;
}
