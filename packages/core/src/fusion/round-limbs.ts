// Rounds the limbs of an exact `f32` sum on the device, so that a result which stays there needs no trip to the host.
import { EXACT_SUM, type ItemKernel } from '../contract/plan';
import { limbCount } from '../contract/exact-sum';
import * as t from '../ir/term';
import { cachedItem } from './kernel';

const INFINITY_BITS = 0x7f800000;
const NAN_BITS = 0x7fc00000;
const SIGN_BIT = 2 ** 31;
/** What doubling a float adds to its bits. */
const DOUBLING = 2 ** 23;

/** Has a column for each limb and flag, and gives the bits of the sum. No float is subnormal on the way. */
export function roundLimbsKernel(): ItemKernel {
  return cachedItem('round limbs', () => ({
    inputs: Array(limbCount('f32')).fill('i64'),
    outputs: ['u32'],
    item: (limbs) => {
      const [nan, above, below] = limbs.slice(-3).map((flag) => t.ne(flag, 0)) as [t.Term, t.Term, t.Term];
      let top = t.constant('i64', 0);
      const digits = limbs.slice(0, -3).map((limb) => {
        const sum = t.add(top, limb);
        top = t.shr(sum, 16);
        return t.and(sum, 0xffff);
      });

      // Keep the leading 33 to 48 bits. The last is set if any later one is, which leaves the rounding as it was.
      let scale = t.constant('i64', EXACT_SUM.f32.unitExponent * DOUBLING);
      for (const digit of digits.reverse()) {
        const full = t.gt(t.unary('abs', top), 2 ** 32);
        top = t.select(full, t.or(top, t.min(digit, 1)), t.or(t.shl(top, 16), digit));
        scale = t.select(full, t.add(scale, 16 * DOUBLING), scale);
      }
      const units = t.unary('abs', top);
      const rounded = t.add(t.convert(t.bitcast(t.convert(units, 'f32'), 'u32'), 'i64'), scale);
      const size = t.convert(t.select(t.lt(units, DOUBLING), units, t.min(rounded, INFINITY_BITS)), 'u32');

      const infinite = t.or(above, below);
      const negative = t.or(below, t.and(t.not(infinite), t.lt(top, 0)));
      const bits = t.or(t.select(infinite, INFINITY_BITS, size), t.mul(t.flag(negative), SIGN_BIT));
      return [t.select(t.or(nan, t.and(above, below)), NAN_BITS, bits)];
    },
  }));
}
