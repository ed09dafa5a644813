// An operator of your own: the longest stretch of days on which a value rose.
// #region define
import { checkOperator, type Context, defineOperator } from '@upsweep/core';

// A state sums up a stretch of days: its length, and its longest rise at the start, at the end and anywhere.
const longestRise = defineOperator({
  name: 'longestRise',
  input: 'f32',
  state: { days: 'u32', head: 'u32', tail: 'u32', best: 'u32' },
  identity: { days: 0, head: 0, tail: 0, best: 0 },
  lift: (change) => {
    const rose = change.gt(0).to('u32');
    return { days: 1, head: rose, tail: rose, best: rose };
  },
  combine: (left, right) => ({
    days: left.days.add(right.days),
    head: left.head.eq(left.days).select(left.days.add(right.head), left.head),
    tail: right.tail.eq(right.days).select(right.days.add(left.tail), right.tail),
    best: left.best.max(right.best).max(left.tail.add(right.head)),
  }),
  finish: (state) => state.best,
});
// #endregion define

// #region check
/** For your tests. It rejects with a counter-example if `combine` is not associative or `identity` is wrong. */
export function checkLaws(): Promise<void> {
  return checkOperator(longestRise);
}
// #endregion check

// #region use
export async function rises(
  ctx: Context,
  changes: Float32Array,
): Promise<{ ever: number; soFar: Uint32Array; lastMonth: Uint32Array }> {
  return {
    ever: await ctx.reduce(changes, longestRise),
    soFar: await ctx.scan(changes, longestRise),
    lastMonth: await ctx.pool(changes, longestRise, { window: 30, padding: 'causal' }),
  };
}
// #endregion use
