// The public types of `reduce`, `scan` and `pool`.
import type { Fields, InputOf, Operators, Picking, RulesOf } from '../operators/types';
import type {
  Arrays,
  FieldsOf,
  Input,
  Item,
  ItemFields,
  MappedFor,
  Mapper,
  Output,
  Reply,
  ResultOf,
  Takes,
  Unless,
  Value,
} from './arguments/inference';
import type {
  AxisOptions,
  DTypeOption,
  GroupNumbers,
  GroupOptions,
  ItemOptions,
  Offsets,
  ReduceOptions,
  ScanOptions,
  SkipOptions,
  TimeOptions,
  WindowOptions,
} from './arguments/options';

interface Parts<Segments> extends GroupOptions<Segments> {
  /**
   * Cuts the data into segments of any lengths. Segment `s` runs from `offsets[s]` to before `offsets[s + 1]`. Default:
   * no segments.
   * @example { offsets: [0, 3, 10] }
   */
  readonly offsets?: Segments & Offsets;
}

interface OwnOptions<Segments> {
  reduce: ReduceOptions & Parts<Segments>;
  scan: ScanOptions & Parts<Segments>;
  pool: (WindowOptions | TimeOptions) & Parts<Segments>;
}

type Kind = keyof OwnOptions<never>;

/** The options of `reduce`, `scan` or `pool`, less `map`. */
export type FoldOptions<
  K extends Kind,
  Marked extends Fields | undefined,
  Out,
  Shape,
  Segments,
> = OwnOptions<Segments>[K] &
  ItemOptions &
  SkipOptions &
  DTypeOption<Marked> &
  Pick<AxisOptions, 'axis'> & {
    /**
     * The sizes of up to 8 dimensions, for data in row-major order. The call works along one of them, `axis`. Default:
     * flat data.
     * @example { shape: [rows, columns] }
     */
    readonly shape?: Shape;
    /**
     * Where the results go. Its dtype stands for the operator's `as`. Default: a new array.
     * @example { out }
     */
    readonly out?: Out;
  };

type FoldResult<K, Result, Items, X, Out, Grouping> = Unless<
  Out,
  Out,
  K extends 'reduce'
    ? Unless<Grouping, Arrays<ResultOf<Result, Items, true>, X>, Value<ResultOf<Result, Items, true>>>
    : Arrays<ResultOf<Result, Items>, X>
>;

/** Tells each `of` that is written inside a call what its item is. No argument has this type. */
type Hint<Item> = (Picking<Item> | { readonly [name: string]: Hint<Item> }) & { readonly [Symbol.species]: never };

/** A primitive that combines items with an operator. */
export interface Fold<K extends Kind, Sync extends boolean = false> {
  <
    X extends Input,
    Op extends Operators,
    Mapped extends MappedFor<InputOf<Op>>,
    const Marked extends Fields | undefined = undefined,
    Out extends Output = never,
    Shape extends readonly number[] = never,
    Segments extends GroupNumbers = never,
  >(
    x: X,
    op: Op | Hint<NoInfer<Item<X, Marked>>>,
    options: FoldOptions<K, Marked, Out, Shape, Segments> & {
      /**
       * Applied to each item in the same pass, after `mask` and before `skipNaN`. Default: the items as they are.
       * @example { map: (v) => v.abs() }
       */
      readonly map: Mapper<Item<X, Marked>, Mapped>;
    },
  ): Reply<Sync, NoInfer<FoldResult<K, RulesOf<Op>, ItemFields<X, Marked, Mapped>, X, Out, Shape | Segments>>>;
  <
    X extends Input,
    Op extends Operators,
    const Marked extends Fields | undefined = undefined,
    Out extends Output = never,
    Shape extends readonly number[] = never,
    Segments extends GroupNumbers = never,
  >(
    x: X,
    op: (Op & NoInfer<Takes<InputOf<Op>, FieldsOf<X, Marked>>>) | Hint<NoInfer<Item<X, Marked>>>,
    ...options: K extends 'pool'
      ? [options: FoldOptions<K, Marked, Out, Shape, Segments>]
      : [options?: FoldOptions<K, Marked, Out, Shape, Segments>]
  ): Reply<Sync, NoInfer<FoldResult<K, RulesOf<Op>, FieldsOf<X, Marked>, X, Out, Shape | Segments>>>;
}
