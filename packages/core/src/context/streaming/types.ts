// The public types of accumulators and streams.
import type { Fields, InputOf, Operators, Returned, ReturnedFields, RulesOf } from '../../operators/types';
import type { AccumulatorState } from '../../primitives/states/format';
import type { Untyped } from '../../operators/trace/types';
import type {
  Arrays,
  HostArray,
  Input,
  ItemOfFields,
  Mapper,
  ResultOf,
  Test,
  Unless,
  Value,
} from '../../primitives/arguments/inference';
import type {
  ControlOptions,
  GroupNumbers,
  ItemOptions,
  ScanOptions,
  SelectOptions,
  SkipOptions,
  WindowOptions,
} from '../../primitives/arguments/options';

/** A reduction that is fed chunk by chunk. A call that fails leaves it as it was. */
export interface Accumulator<Result = unknown> {
  /** Takes the next items, from the host or the device. */
  add(
    chunk: Input,
    options?: ControlOptions & Pick<ItemOptions, 'mask'> & { readonly groups?: GroupNumbers },
  ): Promise<void>;
  /** What it has so far, as data that survives JSON. */
  state(): Promise<AccumulatorState>;
  /** Takes the state of an accumulator of the same operator and dtype, from any backend, as items that come after. */
  merge(state: AccumulatorState): Promise<void>;
  result(): Promise<Result>;
}

/** An item, as well as it is known before the first chunk. */
type ChunkItem<Items> = Fields extends Items ? Untyped & Readonly<Record<string, Untyped>> : ItemOfFields<Items>;
type After<Items, Mapped> = Unless<Mapped, ReturnedFields<Mapped>, Items>;
type Chunk = HostArray | Readonly<Record<string, HostArray>>;

export interface ChunkOptions<Items, Mapped> extends SkipOptions {
  /**
   * The dtype of the chunks, or a record of them. Default: that of the operator, or of a stream's first chunk.
   * @example { dtype: 'f64' }
   */
  readonly dtype?: Items;
  /**
   * Applied to each item first, in the same pass. Default: the items as they are.
   * @example { map: (v) => v.abs() }
   */
  readonly map?: Mapper<ChunkItem<NoInfer<Items>>, Mapped>;
}

type Total<Result, GroupCount> = Unless<GroupCount, Arrays<Result>, Value<Result>>;

export type MakeAccumulator = <
  Op extends Operators,
  const Items extends Fields = InputOf<Op> & Fields,
  Mapped extends Returned = never,
  GroupCount extends number = never,
>(
  op: Op,
  options?: ChunkOptions<Items, Mapped> & {
    /**
     * Keeps a total for each of this many groups. Each chunk then comes with `groups`, and the result is host arrays.
     * Default: no groups.
     * @example { groupCount: 100 }
     */
    readonly groupCount?: GroupCount;
  },
) => Accumulator<NoInfer<Total<ResultOf<RulesOf<Op>, After<Items, Mapped>, true>, GroupCount>>>;

type FoldStream<Own extends unknown[]> = <
  Op extends Operators,
  const Items extends Fields = InputOf<Op> & Fields,
  Mapped extends Returned = never,
>(
  op: Op,
  ...options: { [At in keyof Own]: Own[At] & ChunkOptions<Items, Mapped> & Pick<ControlOptions, 'signal'> }
) => TransformStream<Chunk, NoInfer<Arrays<ResultOf<RulesOf<Op>, After<Items, Mapped>>>>>;

interface ResumeOptions {
  /**
   * Gives only the results that a longer stream gives after this many items. The first chunks are then the last
   * `dilation * (window - 1)` of those items, or all of them if there are fewer. Default: 0.
   * @example { window: 20, resumeAt: 1_000_000 }
   */
  readonly resumeAt?: number;
}

/**
 * Primitives as standard streams of typed arrays, which hold memory flat and respect back-pressure. Where the chunks
 * are cut changes only the rounding. The option `dtype` is needed only for `f16` and `bf16`, but sharpens the types.
 */
export interface Streams {
  /**
   * A running value, such as a cumulative sum, that goes on from chunk to chunk.
   * @example
   * const totals = chunks.pipeThrough(ctx.stream.scan(ops.sum()));
   */
  readonly scan: FoldStream<[options?: Omit<ScanOptions, 'reverse' | 'fill'>]>;
  /**
   * A rolling window that reaches across chunks.
   * @example
   * const means = chunks.pipeThrough(ctx.stream.pool(ops.mean(), { window: 20 }));
   */
  readonly pool: FoldStream<[options: WindowOptions & ResumeOptions]>;
  /**
   * Filters each chunk.
   * @example
   * const spikes = chunks.pipeThrough(ctx.stream.compact((v) => v.gt(limit)));
   */
  compact<const Items extends Fields = Fields, Mapped extends Returned = never>(
    test?: Test<ChunkItem<NoInfer<Items>>>,
    options?: ChunkOptions<Items, Mapped> & Pick<ControlOptions, 'signal'> & Pick<SelectOptions, 'fill'>,
  ): TransformStream<Chunk, NoInfer<Arrays<Fields extends Items ? Extract<Fields, string> : After<Items, Mapped>>>>;
}
