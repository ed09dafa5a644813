// The public types of options.
import type { DeviceArray } from '../../session/device-array';
import type { HostColumn } from '../../session/host-column';
import type { Param } from '../../operators/trace/types';
import type { AccumulatorState } from '../states/format';
import type { AnyArray } from './inference';
import type { Fields } from '../../operators/types';

/** How a long call is watched and stopped. */
export interface ControlOptions {
  /**
   * Rejects the call with `aborted`. It is honoured between chunks. Default: none.
   * @example { signal: AbortSignal.timeout(5000) }
   */
  readonly signal?: AbortSignal;
  /**
   * Called between chunks, and once at the end, with counts of items. Default: none.
   * @example { onProgress: (done, total) => console.log(done / total) }
   */
  readonly onProgress?: (done: number, total: number) => void;
  /**
   * Names the buffers, pipelines and passes of a prepared step for debuggers, and the step in errors. Default: none.
   * @example { label: 'cull' }
   */
  readonly label?: string;
}

/** The options of every primitive. */
export interface ItemOptions extends ControlOptions {
  /**
   * Which items take part: a bit for each, in `ceil(length / 32)` words, as `vote.ballot` gives them. Default: all
   * items.
   * @example { mask: await ctx.vote.ballot(valid) }
   */
  readonly mask?: Uint32Array | DeviceArray<'u32'>;
  /**
   * On flat data, where the input ends: a device array of one `u32`, a `param` or a number. Work follows it, and the
   * rest of `out` is left alone. Default: the whole length.
   * @example { activeLength: aliveCount }
   */
  readonly activeLength?: DeviceArray<'u32'> | Param<'u32'> | number;
}

export interface SkipOptions {
  /**
   * Leaves out NaN items, as missing values. Otherwise a NaN spreads to the result. Default: false.
   * @example { skipNaN: true }
   */
  readonly skipNaN?: boolean;
}

export interface AxisOptions {
  /**
   * The sizes of up to 8 dimensions, for data in row-major order. The call works along one of them, `axis`. Default:
   * flat data.
   * @example { shape: [rows, columns] }
   */
  readonly shape?: readonly number[];
  /**
   * The dimension of `shape` to work along. Negative ones count from the end. Default: the last.
   * @example { shape: [rows, columns], axis: 0 }
   */
  readonly axis?: number;
}

/** Ragged segments, as in CSR: segment `s` runs from `offsets[s]` to before `offsets[s + 1]`. */
export type Offsets =
  Uint32Array | Int32Array | DeviceArray<'u32'> | DeviceArray<'i32'> | HostColumn<'u32' | 'i32'> | readonly number[];

export interface GeometryOptions extends AxisOptions {
  /**
   * Cuts the data into segments of any lengths. Segment `s` runs from `offsets[s]` to before `offsets[s + 1]`. Default:
   * no segments.
   * @example { offsets: [0, 3, 10] }
   */
  readonly offsets?: Offsets;
}

/** Integers of up to 32 bits. `NO_INDEX`, and -1 in a signed array, mean "none". */
export type GroupNumbers =
  | Offsets
  | Uint8Array
  | Uint8ClampedArray
  | Int8Array
  | Uint16Array
  | Int16Array
  | DeviceArray<'u8' | 'i8' | 'u16' | 'i16'>
  | HostColumn<'u8' | 'i8' | 'u16' | 'i16'>;

export interface GroupOptions<Numbers = GroupNumbers> {
  /**
   * Group by: the number of each item's group, in any order. The call works on each group by itself. Default: no
   * groups.
   * @example { groups: (await ctx.group(symbols)).groups }
   */
  readonly groups?: Numbers;
  /**
   * How many groups there are. Default: the length of `reduce`'s `out`, or else the greatest group plus one.
   * @example { groups, groupCount: 100 }
   */
  readonly groupCount?: number;
}

export interface ScanOptions extends FillOptions {
  /**
   * Each result leaves out its own item, so that 3, 1, 7 sum to 0, 3, 4. Default: false.
   * @example { exclusive: true }
   */
  readonly exclusive?: boolean;
  /**
   * Combines from the end: flip, scan, flip. Indices stay the original ones. Default: false.
   * @example { reverse: true }
   */
  readonly reverse?: boolean;
  /**
   * Appends the grand total to a flat, exclusive, forward scan, which turns counts into offsets. Default: false.
   * @example { exclusive: true, total: true }
   */
  readonly total?: boolean;
  /**
   * Goes on from the items of an accumulator that has the same operator, `map` and `skipNaN`. Flat and forward only.
   * Default: a fresh start.
   * @example { after: await accumulator.state() }
   */
  readonly after?: AccumulatorState;
}

type Pair<Item = number> = readonly [Item, Item] | readonly Item[];

/** Padding is absent, not zero. A `causal` window ends at its item; a `centered` one starts half a span before it. */
export type Padding = 'valid' | 'causal' | 'centered' | Pair | Pair<Pair>;

export interface FillOptions {
  /**
   * What stands in a place that has no value: one number that the dtype can hold, or a record of them. Default: NaN. An
   * integer result has no default, so such a place fails the call.
   * @example { fill: 0 }
   */
  readonly fill?: Fill;
}

type Fill = number | bigint | { readonly [field: string]: Fill | undefined };

export interface ReduceOptions extends FillOptions {
  /**
   * With fewer items that are not missing, a result takes `fill`. Default: 0.
   * @example { skipNaN: true, minCount: 1 }
   */
  readonly minCount?: number;
}

export interface WindowOptions extends FillOptions {
  /**
   * How many items a window holds, or `[height, width]` for one over `axis` and the next.
   * @example { window: 20 }
   */
  readonly window: number | Pair;
  /**
   * How far the window moves from one result to the next. A 2-D window requires it. Default: 1.
   * @example { window: 2, stride: 2 }
   */
  readonly stride?: number | Pair;
  /**
   * The step between a window's items. Default: 1.
   * @example { window: 3, dilation: 2 }
   */
  readonly dilation?: number | Pair;
  /**
   * Where windows lie. `'valid'` gives only whole ones. `'causal'` ends one at each item, and `'centered'` centres one
   * on it. `[before, after]` adds that many empty places, which count as missing and not as 0. Default: `'valid'`.
   * @example { window: 20, padding: 'causal' }
   */
  readonly padding?: Padding;
  /**
   * Keeps a last window that the end of the data cuts short, unless it would start past the data. Default: false.
   * @example { window: 2, stride: 2, ceil: true }
   */
  readonly ceil?: boolean;
  /**
   * With fewer items that are not missing or padding, a window takes `fill`. Default: 1.
   * @example { window: 20, padding: 'causal', minCount: 20 }
   */
  readonly minCount?: number;
}

export interface TimeOptions extends FillOptions {
  /**
   * Each item's time, in any dtype. Times may not fall or be NaN within a segment or group.
   * @example { by: milliseconds, window: 60_000 }
   */
  readonly by: AnyArray;
  /**
   * With `by`, the length of a window in its unit. It is whole for integer times.
   * @example { by: milliseconds, window: 60_000 }
   */
  readonly window: number | bigint;
  /**
   * Which ends of the window from `t - window` to `t` belong to it. Default: `right`.
   * @example { by, window: 60, closed: 'left' }
   */
  readonly closed?: 'right' | 'left' | 'both' | 'neither';
  /**
   * Other times to answer for, one result each. They are in order and of `by`'s dtype, and the data is flat. Default:
   * the times of `by`.
   * @example { by, window: 60, at: [60, 120, 180] }
   */
  readonly at?: AnyArray;
  /**
   * With fewer items that are not missing or padding, a window takes `fill`. Default: 1.
   * @example { window: 20, padding: 'causal', minCount: 20 }
   */
  readonly minCount?: number;
}

export interface SelectOptions {
  /**
   * One `u32` that receives how many passed, also those that did not fit in `out`. Default: none.
   * @example { out, outCount: await ctx.alloc('u32', 1) }
   */
  readonly outCount?: DeviceArray<'u32'>;
  /**
   * What a kept item has in a field that is an Arrow null. Default: NaN for floats; for integers, that is an error.
   * @example { fill: 0 }
   */
  readonly fill?: Fill;
  /**
   * One `u32` that receives how many were written to `out`. Draw by this one. Default: none.
   * @example { out, outKept: await ctx.alloc('u32', 1) }
   */
  readonly outKept?: DeviceArray<'u32'>;
}

export interface DTypeOption<Marked extends Fields | undefined> {
  /**
   * Says that a `Uint16Array` holds `f16` or `bf16`. Default: the array's own dtype.
   * @example { dtype: 'f16' }
   */
  readonly dtype?: Marked;
}
