// A task is a call as plain data. Its work is the inputs, the arguments, and the expected value of any result.
import type { DType } from '../base/dtypes';
import type { Column } from './columns/column';
import type { KeyPattern } from './columns/keys';
import type { SegmentLengths } from './columns/segments';
import type { Pace } from './columns/times';
import type { Field, OperatorName } from './operators';

type Folding = 'reduce' | 'scan' | 'pool';
type Voting = 'vote.count' | 'vote.ballot' | 'vote.equal' | 'compact';
type Moving = 'gather' | 'scatter' | 'shift' | 'searchSorted';

/** One call, at any size. Votes and `compact` test "is above the threshold", which half of the items pass. */
export interface Task {
  readonly primitive: Folding | Voting | Moving | 'sort' | 'argsort' | 'topK' | 'histogram';
  /** By default `sum`. */
  readonly op?: OperatorName;
  /** Pools have no padding. Over a matrix the window is square, and over time it holds about this many items. */
  readonly window?: number;
  readonly stride?: number;
  readonly by?: Pace;
  /** Lays the items out as a matrix, leaving off those that fill no row. */
  readonly matrix?: 'square' | { readonly rows: number } | { readonly columns: number };
  /** Each place of a matrix to pool has this many items, as a pixel has. */
  readonly channels?: number;
  readonly axis?: 0 | 1;
  readonly segments?: SegmentLengths;
  readonly groups?: KeyPattern & { readonly levels: number };
  /** The data of a call that orders or counts. By default, random and spread evenly. */
  readonly keys?: KeyPattern;
  /** A sort takes each item's position along. */
  readonly values?: true;
  readonly k?: number;
  readonly bins?: number;
  /** For `vote.equal`: all items agree, so that none can be left unread. */
  readonly unanimous?: true;
  /** Some items are NaN, and the call skips them. */
  readonly skipNaN?: true;
  readonly activeLength?: number;
  /** How many items into their buffers the input and the output start. */
  readonly offsets?: readonly [input: number, output: number];
  /** A device call gets its input as the first field of records of this many items. */
  readonly recordItems?: number;
  /** A host call gets its input as a `number[]`; first copies one in a plain loop; or gets small Arrow chunks. */
  readonly hostForm?: 'plain' | 'copied' | 'arrow';
}

export interface Output extends Omit<Field, 'expected'> {
  /** How many items the call needs room for, and how many of them it fills. */
  readonly capacity: number;
  readonly length: number;
  expected(index: number): number;
}

export interface Layout {
  readonly task: Task;
  readonly dtype: DType;
  readonly length: number;
  readonly shape: readonly [rows: number, columns: number] | undefined;
}

/** What each kind of call makes of a layout. */
export interface Call {
  readonly inputs: { readonly x: Column; readonly [name: string]: Column };
  /** The call's arguments, given an array for each input. The last is the options, less `out`. */
  arguments(arrays: Readonly<Record<string, unknown>>): [...unknown[], object];
  /** Peers are checked on the last. */
  readonly outputs: readonly Output[];
  /** About how many steps one expected value takes. */
  readonly cost: number;
}

export interface Work extends Layout, Call {
  readonly inputBytes: number;
  /** Input once and output once. */
  readonly bytes: number;
}

/** A result that the call fills, and that must be right to the last bit. */
export function exactly(dtype: DType, length: number, expected: Output['expected'], name?: string): Output {
  return { name, dtype, tolerance: 0, capacity: length, length, expected };
}
