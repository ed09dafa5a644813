// The public types of options.
import type { DeviceArray } from '../../session/device-array';
import type { HostColumn } from '../../session/host-column';
import type { Param } from '../../operators/trace/types';
import type { AccumulatorState } from '../states/format';
import type { AnyArray } from './inference';
import type { Fields } from '../../operators/types';

/** How a long call is watched and stopped. */
export interface ControlOptions {
  /** Rejects the call with `aborted`. It is honoured between chunks. */
  readonly signal?: AbortSignal;
  /** Called between chunks, and once at the end, with counts of items. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Names the buffers, pipelines and passes of a prepared step for debuggers, and the step in errors. */
  readonly label?: string;
}

/** The options of every primitive. */
export interface ItemOptions extends ControlOptions {
  /** Which items take part: a ballot of exactly `ceil(length / 32)` words. */
  readonly mask?: Uint32Array | DeviceArray<'u32'>;
  /**
   * On flat data, where the input ends: a device array of one `u32`, a `param` or a number. Work follows it, and the
   * rest of `out` is left alone. Default: the whole length.
   */
  readonly activeLength?: DeviceArray<'u32'> | Param<'u32'> | number;
}

export interface SkipOptions {
  /** NaN items are absent. */
  readonly skipNaN?: boolean;
}

export interface AxisOptions {
  /** The data is row-major, with up to 8 dimensions. */
  readonly shape?: readonly number[];
  /** The axis to work along. Default: the last. Negative ones count from the end. */
  readonly axis?: number;
}

/** Ragged segments, as in CSR: segment `s` runs from `offsets[s]` to before `offsets[s + 1]`. */
export type Offsets =
  Uint32Array | Int32Array | DeviceArray<'u32'> | DeviceArray<'i32'> | HostColumn<'u32' | 'i32'> | readonly number[];

export interface GeometryOptions extends AxisOptions {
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
  /** Each item's group, in the place of `offsets`. They may come in any order, and a group keeps that of its items. */
  readonly groups?: Numbers;
  /** How many groups there are. Default: the length of `reduce`'s `out`, or else the greatest group plus one. */
  readonly groupCount?: number;
}

export interface ScanOptions extends FillOptions {
  /** Each result leaves out its own item. */
  readonly exclusive?: boolean;
  /** Combines from the end: flip, scan, flip. Indices stay the original ones. */
  readonly reverse?: boolean;
  /** Appends the grand total to a flat, exclusive, forward scan, which turns counts into offsets. */
  readonly total?: boolean;
  /** Goes on from the items of an accumulator that has the same operator, `map` and `skipNaN`. Flat and forward only. */
  readonly after?: AccumulatorState;
}

type Pair<Item = number> = readonly [Item, Item] | readonly Item[];

/** Padding is absent, not zero. A `causal` window ends at its item; a `centered` one starts half a span before it. */
export type Padding = 'valid' | 'causal' | 'centered' | Pair | Pair<Pair>;

export interface FillOptions {
  /**
   * What stands in a place that has no value: one number that the dtype can hold, or a record of them. Default: NaN.
   * An integer result has no default, so such a place fails the call.
   */
  readonly fill?: Fill;
}

type Fill = number | bigint | { readonly [field: string]: Fill | undefined };

export interface ReduceOptions extends FillOptions {
  /** With fewer present items, a result takes `fill`. Default: 0. */
  readonly minCount?: number;
}

export interface WindowOptions extends FillOptions {
  /** The items in a window, or `[height, width]` for one over `axis` and the next. */
  readonly window: number | Pair;
  /** Default: 1. A 2-D window requires it. */
  readonly stride?: number | Pair;
  /** The step between a window's items. Default: 1. */
  readonly dilation?: number | Pair;
  /** Default: `valid`. */
  readonly padding?: Padding;
  /** Keeps a last window that is cut short, unless it would start past the data. */
  readonly ceil?: boolean;
  /** With fewer present items, a window takes `fill`. Default: 1. */
  readonly minCount?: number;
}

export interface TimeOptions extends FillOptions {
  /** Each item's time, in any dtype. Times may not fall or be NaN within a segment or group. */
  readonly by: AnyArray;
  /** The length of a window, in the unit of `by`. It is whole for integer times. */
  readonly window: number | bigint;
  /** Which ends of the window from `t - window` to `t` belong to it. Default: `right`. */
  readonly closed?: 'right' | 'left' | 'both' | 'neither';
  /** Other times to answer for, one result each. They are in order and of `by`'s dtype, and the data is flat. */
  readonly at?: AnyArray;
  /** With fewer present items, a window takes `fill`. Default: 1. */
  readonly minCount?: number;
}

export interface SelectOptions {
  /** One `u32` that receives how many passed, also those that did not fit in `out`. */
  readonly outCount?: DeviceArray<'u32'>;
  /** What a kept item has in a field that is an Arrow null. Default: NaN for floats; for integers, that is an error. */
  readonly fill?: Fill;
  /** One `u32` that receives how many were written to `out`. Draw by this one. */
  readonly outKept?: DeviceArray<'u32'>;
}

export interface DTypeOption<Marked extends Fields | undefined> {
  /** Says that a `Uint16Array` holds `f16` or `bf16`. */
  readonly dtype?: Marked;
}
