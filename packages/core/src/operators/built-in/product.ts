// The product, in a form that no partial result can overflow or underflow.
import { type DType, isBigInteger, isFloat } from '../../base/dtypes';
import type { Definition } from '../definition';
import type { Expr } from '../trace/types';
import { type Arithmetic, type ArithmeticOptions, isShortInteger, readAsked, typesOf } from './arithmetic';
import { isOutside, overflowMessage } from './integer-totals';
import { exponentField, FORMATS, scaled, split } from './scaling';
import { builtIn, definition, type Float, oneColumn, readOptions, spelt } from './support';

/** Beyond any 64-bit integer, and small enough that its square is no NaN when a 0 follows. */
const HUGE = 2 ** 70;

/** As a fraction and an exponent. In `f64` that is exact for integers whose product fits 32 bits. */
function scaledProduct(input: DType, float: Float, result: DType): Definition {
  const valueOf = ({ fraction, exponent }: Record<'fraction' | 'exponent', Expr>): Expr => {
    const value = scaled(fraction, exponent);
    // Integers have no -0.
    return isFloat(input) ? value : value.eq(0).select(0, value);
  };
  return definition({
    name: 'product',
    input,
    state: { fraction: float, exponent: 'i64' },
    identity: { fraction: 1, exponent: 0 },
    lift: (x) => {
      const { fraction, exponent } = split(x.to(float));
      return { fraction, exponent: exponent.to('i64') };
    },
    combine: (left, right) => {
      const fraction = left.fraction.mul(right.fraction);
      const carries = exponentField(fraction).eq(FORMATS[float].bias + 1);
      return {
        fraction: carries.select(fraction.mul(0.5), fraction),
        exponent: left.exponent.add(right.exponent).add(carries.select(1, 0)),
      };
    },
    finish: (state) => valueOf(state).to(result),
    commutative: true,
    overflow: isFloat(result)
      ? undefined
      : { when: (state) => isOutside(valueOf(state), result), message: overflowMessage('product', result) },
    ofNoItems: 'right',
  });
}

/** As its low 64 bits and an estimate. If the bits have wrapped, they are at least 2^64 from the estimate. */
function estimatedProduct(input: DType, result: DType): Definition {
  const bounded = (x: Expr): Expr => x.max(-HUGE).min(HUGE);
  const whole = result[0] === 'i' ? 'i64' : 'u64';
  return definition({
    name: 'product',
    input,
    state: { bits: 'i64', estimate: 'f32' },
    identity: { bits: 1, estimate: 1 },
    lift: (x) => {
      const bits = x.to('i64');
      if (!isFloat(input)) return { bits, estimate: x.to('f32') };
      return { bits, estimate: isOutside(x, 'i64').or(x.isNaN()).select(NaN, bits.to('f32')) };
    },
    combine: (left, right) => ({
      bits: left.bits.mul(right.bits),
      estimate: bounded(left.estimate.mul(right.estimate)),
    }),
    finish: ({ bits }) => bits.to(result),
    commutative: true,
    overflow: {
      when: ({ bits, estimate }) => {
        const isNear = estimate.sub(bits.to(whole).to('f32')).abs().lt(2 ** 62); // prettier-ignore
        return isNear.not().or(isOutside(bits.to(whole), result));
      },
      message: overflowMessage('product', result),
    },
    ofNoItems: 'right',
  });
}

/**
 * The product. It overflows or underflows only if its result does. Integers are treated as by {@link sum}.
 * @example
 * await ctx.scan(returns, ops.product(), { map: (r) => r.add(1) });
 */
export function product<As extends DType = never, Wrap extends boolean = false>(
  ...args: [options?: ArithmeticOptions<As, Wrap>]
): Arithmetic<DType, As, Wrap> {
  const asked = readAsked('product', readOptions('product', args, ['as', 'wrap']));
  return builtIn('product', spelt(asked.as, asked.wrap && 'wrap'), (item, use) => {
    const input = oneColumn('product', item);
    const { result, working, wraps } = typesOf(asked, input, use);
    if (isFloat(result)) return scaledProduct(input, working as Float, result);
    if (wraps) {
      return definition({
        name: 'product',
        input,
        state: working,
        identity: 1,
        lift: (x) => x.to(working),
        combine: (left, right) => left.mul(right),
        finish: (total) => total.to(result),
        commutative: true,
        ofNoItems: 'right',
      });
    }
    const isShort = isShortInteger(input) && !isBigInteger(result);
    return isShort ? scaledProduct(input, 'f64', result) : estimatedProduct(input, result);
  });
}
