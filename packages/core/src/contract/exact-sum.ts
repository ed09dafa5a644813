// The host's half of an exact sum: limbs as one integer, and the single rounding at the end.
import { EXACT_SUM } from './plan';

type Float = keyof typeof EXACT_SUM;

export interface ExactTotal {
  /** The sum of the finite items, in units of the smallest subnormal of their type. */
  readonly units: bigint;
  /** The sum of the others: 0, an infinity or NaN. */
  readonly special: number;
}

export const EXACT_ZERO: ExactTotal = { units: 0n, special: 0 };

const SPECIALS = [NaN, Infinity, -Infinity];
const PRECISION = { f32: 24, f64: 53 };

export function limbCount(type: Float): number {
  return EXACT_SUM[type].limbs + SPECIALS.length;
}

export function addExact(left: ExactTotal, right: ExactTotal): ExactTotal {
  return { units: left.units + right.units, special: left.special + right.special };
}

export function fromLimbs(limbs: BigInt64Array): ExactTotal {
  const flags = limbs.subarray(-SPECIALS.length);
  return {
    units: limbs.subarray(0, -SPECIALS.length).reduceRight((sum, limb) => (sum << 16n) + limb, 0n),
    special: SPECIALS.reduce((sum, special, at) => (flags[at] ? sum + special : sum), 0),
  };
}

export function toLimbs({ units, special }: ExactTotal, type: Float): BigInt64Array {
  const { limbs } = EXACT_SUM[type];
  return BigInt64Array.from({ length: limbCount(type) }, (_, at) => {
    if (at >= limbs) return Object.is(special, SPECIALS[at - limbs]) ? 1n : 0n;
    const rest = units >> BigInt(16 * at);
    return at === limbs - 1 ? rest : rest & 0xffffn;
  });
}

/** Rounds a total of `from` items to the nearest `to`, ties to even. */
export function roundExact({ units, special }: ExactTotal, from: Float, to: Float): number {
  if (special !== 0 || !units) return special;
  const { unitExponent } = EXACT_SUM[from];
  const magnitude = units < 0n ? -units : units;
  const dropped = Math.max(magnitude.toString(2).length - PRECISION[to], EXACT_SUM[to].unitExponent - unitExponent, 0);
  const shift = BigInt(dropped);
  const kept = dropped ? (magnitude + (1n << (shift - 1n)) - 1n + ((magnitude >> shift) & 1n)) >> shift : magnitude;
  const exponent = dropped + unitExponent;
  // In two steps, since engines disagree on powers of two in the subnormal range.
  const value = Number(kept) * 2 ** (exponent >> 1) * 2 ** (exponent - (exponent >> 1));
  return (to === 'f32' ? Math.fround(value) : value) * (units < 0n ? -1 : 1);
}
