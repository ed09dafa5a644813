// What the readers of arguments and the work by groups both know.
import type { Column } from '../column';

/** The most groups of a call, and the most bins of a histogram. */
export const MAX_GROUPS = 2 ** 28;

export interface Groups {
  /** Each item's group, as integers of up to 32 bits. */
  readonly column: Column;
  /** Nothing if the items have to tell. */
  readonly count: number | undefined;
}
