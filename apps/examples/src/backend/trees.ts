// Combines states in trees. One long chain would break the rule for accuracy.
// #region example
type Combine<State> = (left: State, right: State) => State;

const PARTS = 32;

/**
 * Replaces each state by that of all up to it. Each part is scanned by itself, and then takes in the last state of the
 * part before. Carries are so applied from the inside out, and a running sum never strays.
 */
export function scanInPlace<State>(states: State[], combine: Combine<State>, from = 0, to = states.length): void {
  let part = 1;
  while (part * PARTS < to - from) part *= PARTS;
  for (let start = from; start < to; start += part) {
    const end = Math.min(start + part, to);
    if (part > 1) scanInPlace(states, combine, start, end);
    if (start > from) for (let i = start; i < end; i++) states[i] = combine(states[start - 1]!, states[i]!);
  }
}

/** Answers for any range in a logarithmic number of combines, from the states inside it alone. */
export function ranges<State>(
  states: State[],
  identity: State,
  combine: Combine<State>,
): (from: number, to: number) => State {
  const tree = states.concat(states);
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
