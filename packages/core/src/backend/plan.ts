// Plans: all the work that core can ask of a backend, as plain data that has been checked already.
//
// Core promises of every plan:
// - No view is empty or longer than `limits.maxViewBytes`, and every count fits 32 bits (byte offsets may not).
// - Views start at any item of their buffer, and several may lie in one buffer. Only `bit` outputs start on a word.
// - An output overlaps nothing, except that in `map` and `scan` it may cover exactly the bytes of an input.
// A backend writes the items named here and no other byte.
import type { Fn, KernelOperator } from '../ir/types';

/**
 * How a column lies in memory. `i8` and `i16` load as `i32`; `u8`, `u16` and `bit` as `u32`. A store keeps the low
 * bits. Item `i` of a `bit` buffer is bit `i & 31` of word `i >>> 5`.
 */
export type Storage = 'bit' | 'i8' | 'u8' | 'i16' | 'u16' | 'i32' | 'u32' | 'f32' | 'i64' | 'u64' | 'f64';

/** A range of a buffer. `offset` and `length` count items. */
export interface View<Buffer> {
  readonly buffer: Buffer;
  readonly storage: Storage;
  readonly offset: number;
  readonly length: number;
}

/** What generated code depends on. Sizes and parameter values are never part of it. */
export interface Kernel {
  /** Equal keys mean equal kernels. It can be long, so hash it before it names a file. */
  readonly key: string;
  readonly inputs: readonly Storage[];
  readonly outputs: readonly Storage[];
  /** How many 32-bit words of parameters it may read: at most `MAX_PARAM_WORDS`. */
  readonly paramWords: number;
}

export const MAX_PARAM_WORDS = 256;

export interface FoldKernel extends Kernel {
  readonly operator: KernelOperator;
}

export interface ItemKernel extends Kernel {
  /** Takes one value for each input column, and may read `index` and `position`. The plan says what it returns. */
  readonly item: Fn;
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
  readonly inputs: readonly View<Buffer>[];
  readonly outputs: readonly View<Buffer>[];
  /**
   * Only with flat data: one `u32`, read when the step runs. The plan then acts as if the input ended there (clamped to
   * its length, possibly 0), and leaves the rest of the outputs alone.
   */
  readonly activeLength?: View<Buffer> | undefined;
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

/** One result an item. `reverse` is flip, scan, flip: later items become the left argument of `combine`. */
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
 * Sent only as far as `limits.maxPool2dItems` asks; core makes two `pool` plans of the others.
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

export const EXACT_SUM = {
  f32: { limbs: 24, unitExponent: -149 },
  f64: { limbs: 136, unitExponent: -1074 },
} as const;

/** The index of no item. */
export const NO_INDEX = 0xffff_ffff;

export type Plan<Buffer> =
  | MapPlan<Buffer>
  | ReducePlan<Buffer>
  | ScanPlan<Buffer>
  | PoolPlan<Buffer>
  | Pool2dPlan<Buffer>
  | SelectPlan<Buffer>
  | FindPlan<Buffer>
  | ExactSumPlan<Buffer>;
