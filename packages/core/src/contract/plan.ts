// Plans: all the work that core can ask of a backend, as plain data that has been checked already.
//
// Core promises of every plan:
// - No view is empty or spans more than `limits.maxViewBytes`, and every count fits 32 bits (byte offsets may not).
// - Views start at any item of their buffer, and several may lie in one buffer. Only `bit` outputs start on a word.
// - An output overlaps nothing, except that in `map`, the scans and `sort` it may cover exactly the bytes of an input.
// A backend writes the items named here and no other byte.
//
// Whatever is marked as an extension reaches only a backend that `supports` it.
import type { DType, Storage } from '../base/dtypes';
import type { Fn, KernelOperator } from '../ir/types';

export type { Storage };

/** A range of a buffer. `offset` and `length` count items. */
export interface View<Buffer> {
  readonly buffer: Buffer;
  readonly storage: Storage;
  readonly offset: number;
  readonly length: number;
  /**
   * Extension `strides`, for inputs and outputs that are not `bit`: item `i` lies at `offset + i * stride`, and the bytes
   * between may be another view's. An input may have a stride of 0. Dense views have none, nor has a plan on host memory.
   */
  readonly stride?: number | undefined;
}

/** What generated code depends on. Sizes and parameter values are never part of it. */
export interface Kernel {
  /** Equal keys mean equal kernels. It can be long, so hash it before it names a file. */
  readonly key: string;
  readonly inputs: readonly Storage[];
  readonly outputs: readonly Storage[];
  /** How many 32-bit words of parameters it may read: at most `MAX_PARAM_WORDS`. */
  readonly paramWords: number;
  /**
   * Extension `faults`. If set, the function that gives the outputs gives one more `u32` after them: 0, or the code of
   * a fault. See the plan's `status`. Only core calls this, to word the error.
   */
  readonly raises?: ((code: number) => Error) | undefined;
}

export type QuantileMethod = 'linear' | 'midpoint' | 'lower' | 'higher' | 'nearest';

/**
 * Extension `quantile`: results are selected from the sorted items, so the operator's `combine` must not be used.
 * `quantileFunctions` gives a kernel all that it needs.
 */
export interface Quantile {
  readonly q: number;
  readonly method: QuantileMethod;
  /** Of the items that the operator receives. Never `f16` or `bf16`. */
  readonly dtype: DType;
  /** If not, a NaN among the items makes the result NaN. */
  readonly skipsNaN: boolean;
}

export interface FoldKernel extends Kernel {
  readonly operator: KernelOperator;
  readonly quantile?: Quantile | undefined;
  /**
   * Set on a checked integer sum: the same fold with one state field, of the output's type, which wraps and raises
   * nothing. A scan may run it instead, and raise the code 1 where adding an item to the prefix before it leaves that
   * type's range, unless the scan is exclusive and the item is the last of its line, segment or active length.
   */
  readonly wrapping?: FoldKernel | undefined;
  /**
   * The same results within the operator's bound, by less arithmetic, which may be in `f64`. If it has no `raises`, a
   * `reduce`, `scan` or pool may run it instead. If it has, its one result is NaN wherever it raises, and must then come
   * from this kernel; and it must combine in chains as short as a sum's. Elsewhere its `finish` divides and takes roots
   * only of normal numbers and 0. `paramWords` covers both. It may have a twin of its own.
   */
  readonly hasty?: FoldKernel | undefined;
  /** No item is absent, and nothing is a plain sum. So a scan along an axis need not keep its results from straying. */
  readonly gapless?: boolean | undefined;
  /** In a `timePool`: from a loaded time and the plan's `reach` as `u64`, the time and its window's `earliest`. */
  readonly clock?: Fn | undefined;
  /** In a `groupScan`: from an item's loaded group, what stands for the results of `finish` if there is no such group. */
  readonly outside?: Fn | undefined;
}

export interface ItemKernel extends Kernel {
  /** Takes one value for each input column, and may read `index` and `position`. The plan says what it returns. */
  readonly item: Fn;
  /** Extension `gather`: how the plan's tables are stored, which is never as `bit`. */
  readonly tables?: readonly Storage[] | undefined;
}

/**
 * Row-major `outer × length × inner` items, worked along the middle. Flat data has `outer` and `inner` of 1.
 * The items `(o, *, n)` make line number `o * inner + n`.
 */
export interface Axis {
  readonly kind: 'axis';
  readonly outer: number;
  readonly length: number;
  readonly inner: number;
}

/**
 * `length` items in `offsets.length - 1` segments (at least one), which may be empty. Items before the first offset
 * are absent members of the first segment, and those from the last offset on of the last: a fold takes the identity for
 * them, and a scan still writes their results. Offsets that fall or pass `length` may give any values, but no access
 * out of bounds and no hang.
 */
export interface Segments<Buffer> {
  readonly kind: 'segments';
  readonly length: number;
  /** Stored as `u32`. */
  readonly offsets: View<Buffer>;
}

export type Geometry<Buffer> = Axis | Segments<Buffer>;

/**
 * Result `j` combines those of the items `j * stride + k * dilation - before`, for `k` below `size`, that exist.
 * Both `(results - 1) * stride + (size - 1) * dilation` and `before + length` are below 2^32.
 */
export interface Window {
  readonly size: number;
  readonly stride: number;
  readonly dilation: number;
  readonly before: number;
  readonly results: number;
  /** Under an active length `n`, only `floor((n + slack) / stride) + 1` results are written; none if `n + slack < 0`. */
  readonly slack: number;
}

interface PlanBase<Buffer, Code extends Kernel> {
  readonly kernel: Code;
  /** A name for debuggers, of the user's choice. Never put it in source text. */
  readonly label?: string | undefined;
  /** Of a reusable step, the only words of its parameters that may differ from run to run. */
  readonly settable?: readonly number[] | undefined;
  readonly inputs: readonly View<Buffer>[];
  readonly outputs: readonly View<Buffer>[];
  /**
   * Only with flat data: one `u32`, read when the step runs. The plan then acts as if the input ended there (clamped to
   * its length, possibly 0), and leaves the rest of the outputs alone.
   */
  readonly activeLength?: View<Buffer> | undefined;
  /**
   * Extension `faults`: one `u32`, given if the kernel `raises`. It becomes the greatest of what it held and the codes of
   * the results that the plan writes (in a scatter, of the items that it reads). Spare lanes raise nothing.
   */
  readonly status?: View<Buffer> | undefined;
  /**
   * Extension `gather`: whole columns that `item` reads at places of its choice, by `load` nodes. Only in a scatter, or
   * in a flat map with no broadcast input and no `bit` output. They overlap no output.
   */
  readonly tables?: readonly View<Buffer>[] | undefined;
}

/**
 * `item` returns one value for each output. There may be no input. A `bit` output (flat data only) is the plan's sole
 * output, and is written in whole words, with 0 for the bits past the end.
 */
export interface MapPlan<Buffer> extends PlanBase<Buffer, ItemKernel> {
  readonly kind: 'map';
  readonly geometry: Geometry<Buffer>;
  /** For each input: whether it holds one value a line or a segment, rather than one an item. */
  readonly broadcast: readonly boolean[];
}

/** One result a line or a segment. */
export interface ReducePlan<Buffer> extends PlanBase<Buffer, FoldKernel> {
  readonly kind: 'reduce';
  readonly geometry: Geometry<Buffer>;
}

/**
 * One result an item. `reverse` is flip, scan, flip: later items become the left argument of `combine`.
 *
 * Results never stray: where an item lifts to the identity, the state is that of the place before, bit for bit, and a
 * float sum never moves against the sign of an item. Both hold if each prefix is one fixed tree with the later items
 * taken as the identity, since `combine` gives a state back unchanged when the other one is the identity.
 * An exclusive scan has at each place the very state that the inclusive scan has at the place before.
 */
export interface ScanPlan<Buffer> extends PlanBase<Buffer, FoldKernel> {
  readonly kind: 'scan';
  readonly geometry: Geometry<Buffer>;
  readonly exclusive: boolean;
  readonly reverse: boolean;
}

/** `outer × window.results × inner` results, in time that does not grow with the window. */
export interface PoolPlan<Buffer> extends PlanBase<Buffer, FoldKernel> {
  readonly kind: 'pool';
  readonly geometry: Axis;
  readonly window: Window;
}

/**
 * Small 2-D windows in one pass, each combined in row-major order, over `outer × height × width × inner` items.
 * Sent only as far as `limits.maxPool2dItems` or `supports` asks; core makes two `pool` plans of the others.
 */
export interface Pool2dPlan<Buffer> extends PlanBase<Buffer, FoldKernel> {
  readonly kind: 'pool2d';
  readonly outer: number;
  readonly height: number;
  readonly width: number;
  readonly inner: number;
  readonly vertical: Window;
  readonly horizontal: Window;
}

/**
 * Compaction. `item` returns a `bool`, then one value for each output. The `r`th passing item goes to place
 * `start + r` of the outputs, which have one length, or is dropped if that lies past their end.
 */
export interface SelectPlan<Buffer> extends PlanBase<Buffer, ItemKernel> {
  readonly kind: 'select';
  readonly length: number;
  /** One `u32`, read when the step runs. Without it, 0. */
  readonly start?: View<Buffer> | undefined;
  /** One `u32` that receives `start` plus the number that passed, dropped ones included. */
  readonly count: View<Buffer>;
}

/** `item` returns a `bool`. The one `u32` output gets the first passing position, or `NO_INDEX`. It stops early. */
export interface FindPlan<Buffer> extends PlanBase<Buffer, ItemKernel> {
  readonly kind: 'find';
  readonly length: number;
}

/**
 * `item` returns one `f32` or `f64`. The one `i64` output gets `EXACT_SUM[type].limbs` limbs, then three flags.
 * The finite values must add up to exactly the sum of `limb[k] * 2 ** (16 * k + unitExponent)`; any signed limbs of up
 * to 62 bits that do so will serve. The flags are non-zero if there was a NaN, a +Infinity and a -Infinity, and the
 * limbs then do not count. Core does the rounding.
 */
export interface ExactSumPlan<Buffer> extends PlanBase<Buffer, ItemKernel> {
  readonly kind: 'exactSum';
  readonly type: 'f32' | 'f64';
  readonly length: number;
}

/**
 * Extension `scatter`. For each of `length` items, `item` returns a `u32` place, then one value for each output. There
 * may be no input. The outputs have one length; a place past their end writes nothing, and other places keep what they
 * held. `activeLength` ends the items.
 */
export interface ScatterPlan<Buffer> extends PlanBase<Buffer, ItemKernel> {
  readonly kind: 'scatter';
  readonly length: number;
  /**
   * How a value meets what its place holds. With `store`, any one of the values for a place may win. The others are for
   * `i32` and `u32` outputs, where order cannot matter; `add` wraps.
   */
  readonly combine: 'store' | 'add' | 'min' | 'max';
  /** Only for a backend that `scattersInOrder`: with `store`, the last value for a place wins. */
  readonly inOrder?: boolean | undefined;
}

/**
 * Extension `sort`: a stable sort of each line (`inner` is 1) or segment, by rising rank.
 *
 * Input 0 holds the keys, as `u32` or `u64`, and output 0 gets them in order. `item` takes a key alone, reads no `index`
 * or `position`, and returns its rank, of the same type and below `2 ** bits`. If there is an output 1, of `u32`, it
 * gets the `u32` values of input 1 that move with the keys or, with no such input, the `index` that each key had.
 * Items outside every segment stay where they are, and their index is `NO_INDEX`. An output may be exactly its input.
 */
export interface SortPlan<Buffer> extends PlanBase<Buffer, ItemKernel> {
  readonly kind: 'sort';
  readonly geometry: Geometry<Buffer>;
  readonly bits: number;
}

/**
 * Extension `groups`: one result for each group, empty ones included, and as many groups as the outputs are long. Each
 * folds its items in their input order, unless the operator is commutative. `index` counts in the whole input.
 *
 * The last input, which `lift` is given like the others, holds each item's group as an integer of up to 32 bits. An item
 * whose group has no output is left out. `activeLength` ends the items, and all results are written.
 */
export interface GroupsPlan<Buffer> extends PlanBase<Buffer, FoldKernel> {
  readonly kind: 'groups';
  readonly length: number;
  /**
   * One `u32`. It becomes the greatest of what it held and of `NO_INDEX - position`, for each item that is left out and
   * whose group, loaded and read as `u32`, is not `NO_INDEX`.
   */
  readonly strays: View<Buffer>;
}

/**
 * The offer `groupScan`: a scan of each of `count` groups, with each result at its item's own place. The last input
 * holds the groups, as in `GroupsPlan`, and results never stray, as in `ScanPlan`. The kernel always `raises`.
 *
 * A group has `period` running states, to which its items go in turn. If `combine` does not round, they must meet it one
 * at a time and in order, since it need not be associative.
 */
export interface GroupScanPlan<Buffer> extends PlanBase<Buffer, FoldKernel> {
  readonly kind: 'groupScan';
  readonly length: number;
  readonly count: number;
  readonly period: number;
  readonly exclusive: boolean;
  readonly reverse: boolean;
}

/**
 * The offer `timePool`: result `j` folds the window of item `first + j`. That holds the items whose time is from its
 * `earliest` up to its own, as the kernel's `clock` reads them. `lift` reads no `index`, and `finish` gets 0 for it.
 *
 * Table 0 has each item's time. Tables 1 and 2, if any, have as `u32` the begin and the end of its segment, which no window
 * leaves. Times that fall within one may give any values, but no access out of bounds and no hang. `activeLength` comes
 * only with those tables and a `first` of 0, and ends the results.
 */
export interface TimePoolPlan<Buffer> extends PlanBase<Buffer, FoldKernel> {
  readonly kind: 'timePool';
  readonly first: number;
  readonly reach: bigint;
  /** Whether a window holds the items of its own time, later ones included. */
  readonly holdsOwnTime: boolean;
  /** If set, there are no segments, and table 1 has the time of each result in the place of item `first + j`'s. */
  readonly resamples: boolean;
}

export const EXACT_SUM = {
  f32: { limbs: 24, unitExponent: -149 },
  f64: { limbs: 136, unitExponent: -1074 },
} as const;

/** The longest run of an operator's `append`. */
export const MAX_APPENDS = 32;

/** The index of no item. */
export const NO_INDEX = 0xffff_ffff;

/** The kinds that every backend runs. */
export type Plan<Buffer> =
  | MapPlan<Buffer>
  | ReducePlan<Buffer>
  | ScanPlan<Buffer>
  | PoolPlan<Buffer>
  | Pool2dPlan<Buffer>
  | SelectPlan<Buffer>
  | FindPlan<Buffer>
  | ExactSumPlan<Buffer>;

/** The base set and the kinds that are extensions. An open set. */
export type AnyPlan<Buffer> =
  | Plan<Buffer>
  | ScatterPlan<Buffer>
  | SortPlan<Buffer>
  | GroupsPlan<Buffer>
  | GroupScanPlan<Buffer>
  | TimePoolPlan<Buffer>;
