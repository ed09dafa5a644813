// The public types of `reduce`, `scan` and `pool`.
import type { Fields, Operator } from '../operators/types';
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
  WindowOptions,
} from './arguments/options';

interface Parts<Segments> extends GroupOptions<Segments> {
  /** Ragged segments: segment `s` runs from `offsets[s]` to before `offsets[s + 1]`. */
  readonly offsets?: Segments & Offsets;
}

interface OwnOptions<Segments> {
  reduce: ReduceOptions & Parts<Segments>;
  scan: ScanOptions & Parts<Segments>;
  pool: WindowOptions;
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
    /** The data is row-major, with up to 8 dimensions. */
    readonly shape?: Shape;
    /** Where the results go. Its dtype stands for the operator's `as`. */
    readonly out?: Out;
  };

type FoldResult<K, Result, Items, X, Out, Grouping> = Unless<
  Out,
  Out,
  K extends 'reduce'
    ? Unless<Grouping, Arrays<ResultOf<Result, Items, true>, X>, Value<ResultOf<Result, Items, true>>>
    : Arrays<ResultOf<Result, Items>, X>
>;

/** A primitive that combines items with an operator. */
export interface Fold<K extends Kind, Sync extends boolean = false> {
  <
    X extends Input,
    In,
    Result,
    Mapped extends MappedFor<In>,
    const Marked extends Fields | undefined = undefined,
    Out extends Output = never,
    Shape extends readonly number[] = never,
    Segments extends GroupNumbers = never,
  >(
    x: X,
    op: Operator<In, Result>,
    options: FoldOptions<K, Marked, Out, Shape, Segments> & {
      /** Applied to each item in the same pass, after `mask` and before `skipNaN`. */
      readonly map: Mapper<Item<X, Marked>, Mapped>;
    },
  ): Reply<Sync, NoInfer<FoldResult<K, Result, ItemFields<X, Marked, Mapped>, X, Out, Shape | Segments>>>;
  <
    X extends Input,
    In,
    Result,
    const Marked extends Fields | undefined = undefined,
    Out extends Output = never,
    Shape extends readonly number[] = never,
    Segments extends GroupNumbers = never,
  >(
    x: X,
    op: Operator<In, Result> & NoInfer<Takes<In, FieldsOf<X, Marked>>>,
    ...options: K extends 'pool'
      ? [options: FoldOptions<K, Marked, Out, Shape, Segments>]
      : [options?: FoldOptions<K, Marked, Out, Shape, Segments>]
  ): Reply<Sync, NoInfer<FoldResult<K, Result, FieldsOf<X, Marked>, X, Out, Shape | Segments>>>;
}
