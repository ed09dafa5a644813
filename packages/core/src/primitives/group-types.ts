// The public types of `group` and `histogram`.
import type { Fields, Returned } from '../operators/types';
import type {
  AnyArray,
  Arrays,
  FieldsOf,
  HostArray,
  Input,
  Item,
  ItemFields,
  Mapper,
  Output,
  Reply,
  ResultOf,
  Unless,
} from './arguments/inference';
import type { DTypeOption, ItemOptions, SelectOptions, SkipOptions } from './arguments/options';

interface SharedOptions<X, Marked extends Fields | undefined, Mapped, Out>
  extends ItemOptions, SkipOptions, DTypeOption<Marked> {
  /**
   * Applied to each item first, after `mask` and before `skipNaN`. Default: the items as they are.
   * @example { map: (v) => v.abs() }
   */
  readonly map?: Mapper<Item<X, NoInfer<Marked>>, Mapped>;
  /**
   * Where the result goes: `{ keys, groups }` in `group`, and the counts in `histogram`. Default: new arrays.
   * @example { out }
   */
  readonly out?: Out;
}

type GroupOutput = { readonly keys: Output; readonly groups: Output };
type NumberingOptions<X, Marked extends Fields | undefined, Mapped, Out> = SharedOptions<X, Marked, Mapped, Out> &
  Pick<SelectOptions, 'outCount'>;

interface EvenBins {
  /**
   * How many bins of one width there are.
   * @example { bins: 100 }
   */
  readonly bins: number;
  /**
   * The first edge and the last. Default: the extent of the finite items. A prepared step needs it.
   * @example { bins: 100, range: [0, 1] }
   */
  readonly range?: readonly (number | bigint)[];
  readonly edges?: undefined;
}

interface OwnBins {
  /**
   * One more than there are bins. They must rise, and may start and end at an infinity.
   * @example { edges: [0, 10, 100, Infinity] }
   */
  readonly edges: Exclude<HostArray, BigInt64Array | BigUint64Array>;
  readonly bins?: undefined;
  readonly range?: undefined;
}

export type HistogramOptions<X, Marked extends Fields | undefined, Mapped, Out, Weights> = (EvenBins | OwnBins) &
  SharedOptions<X, Marked, Mapped, Out> & {
    /**
     * One an item. A bin then gets the sum of its items' weights. Default: each counts once.
     * @example { bins: 100, weights: sizes }
     */
    readonly weights?: Weights;
  };

type Counts<X, Weights, Marked> = Arrays<Unless<Weights, ResultOf<'sum', FieldsOf<Weights, Marked>, true>, 'u32'>, X>;

export interface GroupPrimitives<Sync extends boolean> {
  /**
   * Numbers any keys for the option `groups`. It gives the distinct keys in sorted order, and each item's place among
   * them, which is `NO_INDEX` for an absent item.
   * @example
   * const { keys, groups } = await ctx.group({ symbol, minute });
   * const volume = await ctx.reduce(size, ops.sum(), { groups });
   */
  group<
    X extends Input,
    const Marked extends Fields | undefined = undefined,
    Mapped extends Returned = never,
    Out extends GroupOutput = never,
  >(
    keys: X,
    options?: NumberingOptions<X, Marked, Mapped, Out>,
  ): Reply<
    Sync,
    NoInfer<Unless<Out, Out, { keys: Arrays<ItemFields<X, Marked, Mapped>, X>; groups: Arrays<'u32', X> }>>
  >;
  /**
   * Counts the items of each bin. Bin `k` holds exactly those with `edges[k] <= x < edges[k + 1]`, and the last one
   * holds its upper edge too.
   * @example
   * const { counts, edges } = await ctx.histogram(latency, { bins: 100 });
   */
  histogram<
    X extends Input,
    const Marked extends Fields | undefined = undefined,
    Mapped extends Returned = never,
    Out extends Output = never,
    Weights extends AnyArray = never,
  >(
    x: X,
    options: HistogramOptions<X, Marked, Mapped, Out, Weights>,
  ): Reply<Sync, NoInfer<{ counts: Unless<Out, Out, Counts<X, Weights, Marked>>; edges: Float64Array }>>;
}

/** The calls of {@link GroupPrimitives} by name. */
export interface GroupByName<Result> {
  <X extends Input>(
    name: 'group',
    keys: X,
    options?: NumberingOptions<X, Fields | undefined, Returned, GroupOutput>,
  ): Promise<Result>;
  <X extends Input>(
    name: 'histogram',
    x: X,
    options: HistogramOptions<X, Fields | undefined, Returned, Output, AnyArray>,
  ): Promise<Result>;
}
