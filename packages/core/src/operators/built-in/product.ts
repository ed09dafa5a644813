// The product, in a form that no partial result can overflow or underflow.
import { type DType, isBigInteger, isFloat } from '../../base/dtypes';
import type { Definition } from '../definition';
import { constant } from '../trace/param';
import type { Expr } from '../trace/types';
import { type Arithmetic, type ArithmeticOptions, isShortInteger, readAsked, typesOf } from './arithmetic';
import { isOutside, overflowMessage } from './integer-totals';
import { bitsOfFloat, exponentField, FORMATS, scaled, type Split, split } from './scaling';
import { builtIn, definition, type Float, oneColumn, readOptions, spelt } from './support';

/** Beyond any 64-bit integer, and small enough that its square is no NaN when a 0 follows. */
const HUGE = 2 ** 70;

/**
 * A `split` with no cases, for a CPU's vectors: a subnormal number keeps a small fraction, and one of the largest a
 * fraction of up to 4. The exponent is an `i64`.
 */
function looseSplit(x: Expr): Split {
  const float = x.type as Float;
  const { bits, mantissa, bias } = FORMATS[float];
  const fieldOf = (field: number): number | bigint => (float === 'f32' ? Number : BigInt)(field * 2 ** mantissa);
  const [least, most] = [2 ** (1 - bias), 2 ** (bias - 1)];
  const own = bitsOfFloat(x)
    .bitAnd(fieldOf(2 * bias + 1))
    .reinterpret(float);
  const raised = own.lt(least).select(least, own);
  const power = bitsOfFloat(raised.gt(most).select(most, raised));
  return {
    fraction: x.mul((constant(bits, fieldOf(2 * bias)) as Expr).sub(power).reinterpret(float)),
    exponent: power
      .to(float === 'f32' ? 'u32' : 'u64')
      .shr(mantissa)
      .to(bits)
      .sub(bias)
      .to('i64'),
  };
}

/** A CPU takes a hundred cycles over each multiplication that underflows, as all do after a long row of small items. */
function zeroedIfLost(fraction: Expr, exponent: Expr): Expr {
  const { mantissa, bias } = FORMATS[fraction.type as Float];
  const isLost = exponent.lt(-bias - mantissa - 2).and(fraction.abs().lt(4));
  return fraction.mul(isLost.select(0, constant(fraction.type, 1) as Expr));
}

/** As a fraction and an exponent. In `f64` that is exact for integers whose product fits 32 bits. */
function scaledProduct(input: DType, float: Float, result: DType, isTwin = false): Definition {
  const valueOf = ({ fraction, exponent }: Record<'fraction' | 'exponent', Expr>): Expr => {
    const value = scaled(isTwin ? zeroedIfLost(fraction, exponent) : fraction, exponent);
    // Integers have no -0.
    return isFloat(input) ? value : value.eq(0).select(0, value);
  };
  return definition({
    name: 'product',
    input,
    state: { fraction: float, exponent: 'i64' },
    identity: { fraction: 1, exponent: 0 },
    lift: (x) => {
      const { fraction, exponent } = (isTwin ? looseSplit : split)(x.to(float));
      return { fraction, exponent: exponent.to('i64') };
    },
    combine: (left, right) => {
      const fraction = left.fraction.mul(right.fraction);
      if (isTwin) {
        const own = looseSplit(fraction);
        return { fraction: own.fraction, exponent: left.exponent.add(right.exponent).add(own.exponent) };
      }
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
    hasty: isFloat(result) && !isTwin ? scaledProduct(input, float, result, true) : undefined,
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
