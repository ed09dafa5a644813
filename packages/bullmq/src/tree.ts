// The tree in which shards are merged. It follows from their number alone, which is why the bits repeat.

/** A merge holds this many states at most. */
const FAN_IN = 16;

/** Neighbouring shards. */
export interface Range {
  readonly first: number;
  readonly count: number;
}

/** A range's children, in order. One of a single shard is a leaf, but the root never is. */
export function childrenOf({ first, count }: Range): Range[] {
  let step = 1;
  while (step * FAN_IN < count) step *= FAN_IN;
  return Array.from({ length: Math.ceil(count / step) }, (_, child) => ({
    first: first + child * step,
    count: Math.min(step, count - child * step),
  }));
}
