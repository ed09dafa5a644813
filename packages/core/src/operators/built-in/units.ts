// Units: powers of two in which a state counts, so that its squares stay in range. Multiplying by one is exact.
// A unit is held as an `i32` that rises with it: the bits of an `f32`, or the exponent field of an `f64`.
import type { Expr } from '../trace/types';
import { bitsOfFloat, exponentField, FORMATS, fromExponentField } from './scaling';
import type { Float } from './support';

interface Units {
  /** That of 0. */
  readonly least: number;
  /** The unit in which `x` is below 8 in size, and at least 1/2 if it is a normal number. */
  of(x: Expr): Expr;
  value(unit: Expr): Expr;
  inverse(unit: Expr): Expr;
  /** `lesser / greater`, or 0 where that underflows. */
  ratio(lesser: Expr, greater: Expr): Expr;
  exponent(unit: Expr): Expr;
}

/** Only every fourth power is a unit. That leaves out both ends of the range, so each has an inverse. */
export function unitsOf(float: Float): Units {
  const { bias, mantissa } = FORMATS[float];
  const isBits = float === 'f32';
  const step = isBits ? 2 ** mantissa : 1;
  const value = (unit: Expr): Expr => (isBits ? unit.reinterpret(float) : fromExponentField(unit, float));
  return {
    least: step,
    of: (x) => (isBits ? bitsOfFloat(x) : exponentField(x)).bitAnd((2 * bias - 2) * step).bitOr(step),
    value,
    inverse: (unit) => value(unit.neg().add(2 * bias * step)),
    ratio: (lesser, greater) =>
      value(
        lesser
          .sub(greater)
          .add(bias * step)
          .max(0),
      ),
    exponent: (unit) => (isBits ? unit.shr(mantissa) : unit).sub(bias),
  };
}
