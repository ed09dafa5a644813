import { type DType, isBigInteger, widened } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import type { Variable } from '../../ir/term';
import { traced } from '../../operators/trace/expr';
import { watched } from '../../operators/trace/recording';
import type { ExprOf } from '../../operators/trace/types';
import { DeviceArray } from '../../session/device-array';

/** One for each array, so that a function which names it twice reads it once. */
const variables = new WeakMap<DeviceArray, Variable>();

const makeScalar = watched('scalar', (array: unknown) => {
  if (!(array instanceof DeviceArray) || array.length !== 1)
    throw invalid(
      `scalar() takes a device array of one item, but got ${show(array)}. Use subarray(i, i + 1) for item i.`,
    );
  const { dtype } = array as DeviceArray;
  if (!variables.has(array))
    variables.set(array, {
      op: 'variable',
      type: widened(dtype),
      value: isBigInteger(dtype) ? 0n : 0,
      captured: false,
      array,
    });
  return traced(variables.get(array)!, dtype);
});

/**
 * Stands in an expression for the one item of a device array, which is read when the call or the step runs.
 * @example
 * await ctx.reduce(x, ops.mean(), { out: mean });
 * const above = await ctx.vote.count(x, (v) => v.gt(scalar(mean)));
 */
export function scalar<D extends DType>(array: DeviceArray<D>): ExprOf<D>;
export function scalar(...args: [unknown]): unknown {
  return makeScalar(...args);
}
