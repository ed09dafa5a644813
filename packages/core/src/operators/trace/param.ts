// Typed numbers that users make outside the arguments of a traced function.
import { checkDType, type DType, isFloat, rangeOf, widened } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import type { Variable } from '../../ir/term';
import { isNarrow, traced, TracedNumber } from './expr';
import { checkScalar, literal, watched } from './recording';
import type { Constant, ExprOf, Param, Widened } from './types';

class TracedParam extends TracedNumber {
  constructor(
    private readonly variable: Variable,
    private readonly declared: DType,
  ) {
    super(variable, variable.type, isNarrow(declared));
  }

  get value(): number | bigint {
    return this.variable.value;
  }

  set(value: unknown): void {
    const scalar = checkScalar(this.variable.type, value, 'The value of a param');
    const [lowest, highest] = rangeOf(this.declared);
    if (!isFloat(this.declared) && (scalar < lowest || scalar > highest)) {
      throw invalid(`The value of a param is ${show(value)}, which ${this.declared} cannot hold. Use a wider dtype.`);
    }
    this.variable.value = scalar;
  }
}

const makeParam = watched('param', (dtype: DType, value: unknown) => {
  const type = widened(checkDType(dtype, 'The dtype of param()'));
  const made = new TracedParam({ op: 'variable', type, value: 0, captured: false, settable: true }, dtype);
  made.set(value);
  return made;
});

const makeConstant = watched('constant', (dtype: DType, value: unknown) => {
  const type = widened(checkDType(dtype, 'The dtype of constant()'));
  return traced(literal(type, value, 'The value of constant()'), dtype);
});

/**
 * A number for a test, a map or an operator, which `set` changes between runs of a prepared step.
 * @example
 * const limit = param('f32', 0);
 * const step = await ctx.prepare('vote.count', x, (v) => v.gt(limit), { out });
 * limit.set(2.5);
 * step.run();
 */
export function param<D extends DType>(dtype: D, value: Constant<D>): ExprOf<D> & Param<Widened<D>>;
export function param(...args: [DType, unknown]): unknown {
  return makeParam(...args);
}

/**
 * A JS number as an expression, for where one has to come first.
 * @example
 * ctx.map(x, (v) => constant('f32', 1).div(v));
 */
export function constant<D extends DType>(dtype: D, value: Constant<D>): ExprOf<D>;
export function constant(...args: [DType, unknown]): unknown {
  return makeConstant(...args);
}
