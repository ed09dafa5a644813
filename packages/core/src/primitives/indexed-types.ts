// The public types of `gather`, `scatter`, `shift` and `searchSorted`.
import type { Fields } from '../operators/types';
import type { DeviceArray } from '../session/device-array';
import type { AnyArray, Arrays, FieldsOf, Input, Output, Reply, Unless } from './arguments/inference';
import type {
  AxisOptions,
  DTypeOption,
  GeometryOptions,
  GroupOptions,
  ItemOptions,
  Offsets,
} from './arguments/options';

/** Positions of items. `NO_INDEX`, and -1 in a signed array, mean "none". */
export type IndexArray = Offsets;

/** One value for every column, or a record of them. */
export type Filler = number | bigint | { readonly [field: string]: number | bigint };

interface MoveOptions<Marked extends Fields | undefined, Out> extends Omit<ItemOptions, 'mask'>, DTypeOption<Marked> {
  /**
   * Where the result goes. Default: a new array.
   * @example { out }
   */
  readonly out?: Out;
}

export interface GatherOptions<Marked extends Fields | undefined = Fields, Out = Output>
  extends MoveOptions<Marked, Out>, AxisOptions {
  /**
   * What an index that is "none" gives. Default: NaN for floats; for integers, such an index is an error.
   * @example { fill: 0 }
   */
  readonly fill?: Filler;
}

export interface ScatterOptions<Marked extends Fields | undefined = Fields, Out = Output>
  extends MoveOptions<Marked, Out>, Pick<ItemOptions, 'mask'> {
  /**
   * How many items the result has. Default: as many as `out`.
   * @example { length: 1000 }
   */
  readonly length?: number;
  /**
   * What the places that get no item take. Default: they keep what `out` held, and are 0 in a new array.
   * @example { fill: 0 }
   */
  readonly fill?: Filler;
}

export interface ShiftOptions<Marked extends Fields | undefined = Fields, Out = Output>
  extends MoveOptions<Marked, Out>, GeometryOptions, GroupOptions {
  /**
   * What the places that get no item take. Default: NaN for floats; for integers, such a place is an error.
   * @example { fill: 0 }
   */
  readonly fill?: Filler;
}

export interface SearchOptions<Out = Output> extends MoveOptions<'f16' | 'bf16', Out> {
  /**
   * With `'right'`, the items that equal a needle count too. Default: `'left'`.
   * @example { side: 'right' }
   */
  readonly side?: 'left' | 'right';
  /**
   * Saves the pass that checks the order. Results are then meaningless if the items fall. Default: false.
   * @example { assumeSorted: true }
   */
  readonly assumeSorted?: boolean;
}

/** The result is on the device if `Other` is, and else where `X` is. */
export type Beside<X, Other> = [Other] extends [DeviceArray] ? Other : X;

type Moved<X, Marked, Out, Home = X> = NoInfer<Unless<Out, Out, Arrays<FieldsOf<X, Marked>, Home>>>;

/** Indexed reads and writes. They move items, of one array or a record of them, and keep their bits and dtype. */
export interface IndexedPrimitives<Sync extends boolean> {
  /**
   * `x[indices[i]]` for each index. With `shape`, whole slices along `axis`. An index out of range is an error.
   * @example
   * const rows = await ctx.gather(table, tokens, { shape: [vocabulary, width], axis: 0 });
   */
  gather<
    X extends Input,
    Indices extends IndexArray,
    const Marked extends Fields | undefined = undefined,
    Out extends Output = never,
  >(
    x: X,
    indices: Indices,
    options?: GatherOptions<Marked, Out>,
  ): Reply<Sync, Moved<X, Marked, Out, Beside<X, Indices>>>;
  /**
   * Puts `x[i]` at the place `indices[i]`. The last of equal indices wins. It needs `length` or `out`.
   * @example
   * const latest = await ctx.scatter(prices, symbols, { length: symbolCount, fill: NaN });
   */
  scatter<
    X extends Input,
    Indices extends IndexArray,
    const Marked extends Fields | undefined = undefined,
    Out extends Output = never,
  >(
    x: X,
    indices: Indices,
    options: ScatterOptions<Marked, Out>,
  ): Reply<Sync, Moved<X, Marked, Out, Beside<X, Indices>>>;
  /**
   * Gives item `i - steps` at place `i`, within each line, segment or group. `steps` may be negative.
   * @example
   * const yesterday = await ctx.shift(prices, 1);
   */
  shift<X extends Input, const Marked extends Fields | undefined = undefined, Out extends Output = never>(
    x: X,
    steps: number,
    options?: ShiftOptions<Marked, Out>,
  ): Reply<Sync, Moved<X, Marked, Out>>;
  /**
   * How many items of `sorted` lie below each needle, by exact value, also between dtypes. NaN is above all.
   * @example
   * const bins = await ctx.searchSorted(edges, samples, { side: 'right' });
   */
  searchSorted<Sorted extends AnyArray, Needles extends AnyArray, Out extends Output = never>(
    sorted: Sorted,
    needles: Needles,
    options?: SearchOptions<Out>,
  ): Reply<Sync, NoInfer<Unless<Out, Out, Arrays<'u32', Beside<Needles, Sorted>>>>>;
}

/** The calls of {@link IndexedPrimitives} by name. */
export interface IndexedByName<Result> {
  (name: 'gather', x: Input, indices: IndexArray, options?: GatherOptions): Promise<Result>;
  (name: 'scatter', x: Input, indices: IndexArray, options: ScatterOptions): Promise<Result>;
  (name: 'shift', x: Input, steps: number, options?: ShiftOptions): Promise<Result>;
  (name: 'searchSorted', sorted: AnyArray, needles: AnyArray, options?: SearchOptions): Promise<Result>;
}
