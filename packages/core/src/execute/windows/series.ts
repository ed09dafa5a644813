// What the parts of a pool over time, or within segments, hand to each other.
import type { FoldKernel } from '../../contract/plan';
import type { Timing } from '../../fusion/clock';
import type { Column } from '../column';

/** Windows over the times `by`, with one result an item, or one for each time of `at`. */
export interface TimeWindows extends Timing {
  readonly by: Column;
  readonly at: Column | undefined;
}

/** Windows of `size` items, of which the first lies `before` places ahead of the result's own. */
export interface CountWindows {
  readonly size: number;
  readonly dilation: number;
  readonly before: number;
}

export type Windows = TimeWindows | CountWindows;

/** For each place, a range of items: from `begin` to before `end`. */
export type Ranges = readonly [begin: Column, end: Column];

/** The items that some neighbouring results need, on the device. Places count from its first item. */
export interface Piece {
  /** It reads no `index`. */
  readonly kernel: FoldKernel;
  readonly inputs: readonly Column[];
  /** Each item's segment. That of an item outside every segment is empty, and lies at the item. */
  readonly lines: Ranges | undefined;
  /** With one result an item, the place of the first result's. */
  readonly first: number;
  readonly outputs: readonly Column[];
  /** It ends the items and, with one result an item, the results. There are then `lines`. */
  readonly activeLength: Column | undefined;
}
