// What the calls that move items share.
import type { Column } from '../execute/column';
import type { Runner } from '../execute/runner';
import type { Destination } from './arguments/destination';
import type { Source } from './arguments/source';
import { likeSource } from './compact';

/** The result, in the same kind of array as `source`. Pass no source if the items were mapped. */
export function closeLike(runner: Runner, to: Destination, outputs: readonly Column[], source?: Source): unknown {
  const result = to.close(runner, outputs);
  return to.given || !source ? result : likeSource(result, source);
}
