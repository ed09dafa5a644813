// `exp` and `log` as polynomials, good to about 2 units in the last place, for targets that have none.
import { buildFn, inline } from './build';
import { uses } from './inspect';
import { exp, log } from './math/exponentials';
import type { Float } from './math/floats';
import type { Fn } from './types';

/** Replaces `exp` and `log` of the given types by arithmetic. */
export function lowerMath(fn: Fn, types: readonly Float[]): Fn {
  if (!uses(fn, 'exp') && !uses(fn, 'log')) return fn;
  return buildFn(fn.inputs, (inputs) =>
    inline(fn, inputs, (op, [x]) => {
      if (!types.includes(x!.type as Float)) return undefined;
      return op === 'exp' ? exp(x!) : op === 'log' ? log(x!) : undefined;
    }),
  );
}
