// The public types of the primitives that take a test.
import type { Fields, Returned } from '../operators/types';
import type { Untyped } from '../operators/trace/types';
import type { Arrays, Input, Item, ItemFields, Mapper, Output, Reply, Test, Unless } from './arguments/inference';
import type { AxisOptions, DTypeOption, ItemOptions, Offsets, SelectOptions, SkipOptions } from './arguments/options';

interface Grouped<Shape, Segments> extends Pick<AxisOptions, 'axis'> {
  /**
   * The sizes of row-major data. The call answers once for each line along `axis`. Default: flat data.
   * @example { shape: [rows, columns] }
   */
  readonly shape?: Shape;
  /**
   * Answers once for each segment. Segment `s` runs from `offsets[s]` to before `offsets[s + 1]`. Default: no segments.
   * @example { offsets: [0, 3, 10] }
   */
  readonly offsets?: Segments;
}

interface Groups<Shape, Segments, Group> extends Grouped<Shape, Segments> {
  /**
   * Answers once for each group of this many neighbours, as a warp does. Default: one answer for all.
   * @example { group: 32 }
   */
  readonly group?: Group;
}

export interface OwnOptions<Shape, Segments, Group> {
  flag: Groups<Shape, Segments, Group>;
  count: Groups<Shape, Segments, Group>;
  findIndex: Grouped<Shape, Segments>;
  ballot: unknown;
  compact: SelectOptions;
  indices: Omit<SelectOptions, 'fill'>;
  partition: Omit<SelectOptions, 'outKept'>;
}

interface Results<Items, X, Out, Grouping> {
  flag: Unless<Out, Out, Unless<Grouping, Arrays<'u8', X>, boolean>>;
  count: Unless<Out, Out, Unless<Grouping, Arrays<'u32', X>, number>>;
  findIndex: this['count'];
  ballot: Unless<Out, Out, Arrays<'u32', X>>;
  compact: Unless<Out, Out, Arrays<Items, X>>;
  indices: this['ballot'];
  partition: { values: Unless<Out, Out, Arrays<Items, X>>; count: number };
}

type Kind = keyof OwnOptions<never, never, never>;

/** The options that every primitive with a test has. */
export type TestOptions<X, Marked extends Fields | undefined, Mapped, Out> = ItemOptions &
  SkipOptions &
  DTypeOption<Marked> & {
    /**
     * Applied to each item in the same pass, before the test. Default: the items as they are.
     * @example { map: (v) => v.abs() }
     */
    readonly map?: Mapper<Item<X, Marked>, Mapped>;
    /**
     * Where the results go. Default: a new array.
     * @example { out }
     */
    readonly out?: Out;
  };

/** A primitive that tests each item. The test defaults to "is not zero", and the options may take its place. */
export interface Tested<K extends Kind, Sync extends boolean = false> {
  // TypeScript types arguments from left to right, so a test cannot learn its item's type from a later `map`.
  <
    X extends Input,
    Mapped extends Returned,
    const Marked extends Fields | undefined = undefined,
    Out extends Output = never,
    Shape extends readonly number[] = never,
    Segments extends Offsets = never,
    Group extends number = never,
  >(
    x: X,
    test: Test<Untyped & Readonly<Record<string, Untyped>>> | undefined,
    options: TestOptions<X, Marked, Mapped, Out> & OwnOptions<Shape, Segments, Group>[K] & { readonly map: unknown },
  ): Reply<Sync, NoInfer<Results<ItemFields<X, Marked, Mapped>, X, Out, Shape | Segments | Group>[K]>>;
  <
    X extends Input,
    const Marked extends Fields | undefined = undefined,
    Out extends Output = never,
    Shape extends readonly number[] = never,
    Segments extends Offsets = never,
    Group extends number = never,
  >(
    x: X,
    test: Test<Item<X, NoInfer<Marked>>> | undefined,
    options?: TestOptions<X, Marked, never, Out> & OwnOptions<Shape, Segments, Group>[K],
  ): Reply<Sync, NoInfer<Results<ItemFields<X, Marked, never>, X, Out, Shape | Segments | Group>[K]>>;
  <
    X extends Input,
    const Marked extends Fields | undefined = undefined,
    Mapped extends Returned = never,
    Out extends Output = never,
    Shape extends readonly number[] = never,
    Segments extends Offsets = never,
    Group extends number = never,
  >(
    x: X,
    options?: TestOptions<X, Marked, Mapped, Out> & OwnOptions<Shape, Segments, Group>[K],
  ): Reply<Sync, NoInfer<Results<ItemFields<X, Marked, Mapped>, X, Out, Shape | Segments | Group>[K]>>;
}

export interface Votes<Sync extends boolean = false> {
  /**
   * Whether every present item passes. It stops at the first that does not.
   * @example
   * const valid = await ctx.vote.all(prices, (v) => v.ge(0));
   */
  readonly all: Tested<'flag', Sync>;
  /**
   * Whether some present item passes. It stops at the first that does.
   * @example
   * const spiked = await ctx.vote.any(prices, (v) => v.gt(limit));
   */
  readonly any: Tested<'flag', Sync>;
  /**
   * How many present items pass.
   * @example
   * const gaps = await ctx.vote.count(prices, (v) => v.isNaN());
   */
  readonly count: Tested<'count', Sync>;
  /**
   * Whether all present items agree by SameValueZero or, with a test, in their result.
   * @example
   * const constant = await ctx.vote.equal(prices);
   */
  readonly equal: Tested<'flag', Sync>;
  /**
   * The first passing index: -1 for none, which in a `u32` array is `NO_INDEX`. It stops there.
   * @example
   * const firstSpike = await ctx.vote.findIndex(prices, (v) => v.gt(limit));
   */
  readonly findIndex: Tested<'findIndex', Sync>;
  /**
   * A bit mask of the passing items: bit `i & 31` of word `i >>> 5` is item `i`.
   * @example
   * const mask = await ctx.vote.ballot(prices, (v) => v.gt(0));
   */
  readonly ballot: Tested<'ballot', Sync>;
}
