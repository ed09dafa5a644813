// Combines states in trees. One long chain would break the rule for accuracy.
// #region example
type Combine<State> = (left: State, right: State) => State;

/** Replaces each state by that of all up to it: an upsweep, then a downsweep. */
export function scanInPlace<State>(states: State[], combine: Combine<State>): void {
  const sweep = (first: number, gap: number): void => {
    for (let i = first; i < states.length; i += 2 * gap) states[i] = combine(states[i - gap]!, states[i]!);
  };
  let gap = 1;
  for (; gap < states.length; gap *= 2) sweep(2 * gap - 1, gap);
  for (; gap >= 1; gap /= 2) sweep(3 * gap - 1, gap);
}

/** Answers for any range in a logarithmic number of combines, from the states inside it alone. */
export function ranges<State>(
  states: State[],
  identity: State,
  combine: Combine<State>,
): (from: number, to: number) => State {
  const tree = [...states, ...states];
  for (let node = states.length - 1; node > 0; node--) tree[node] = combine(tree[2 * node]!, tree[2 * node + 1]!);
  return (from, to) => {
    let [left, right] = [identity, identity];
    for (let low = from + states.length, high = to + states.length; low < high; low >>= 1, high >>= 1) {
      if (low & 1) left = combine(left, tree[low++]!);
      if (high & 1) right = combine(tree[--high]!, right);
    }
    return combine(left, right);
  };
}
// #endregion example
