// What each operation of an expression gives, in JS and BigInt arithmetic, and the values at which it may go wrong.
import type { Comparison, Term } from '../support/api';
import { bitsOf, type DType, isFloat, rangeOf, type Value, wrap } from '../support/dtypes';
import type { Random } from '../support/random';
import { type Float, roundOnce } from './exact';
import { ANY_ZERO, epsilonOf } from './loop';

interface Operation {
  readonly name: string;
  trace(a: Term, b: Term): Term;
  /** The value, and how far a result may be from it. */
  expected(a: Value, b: Value): [Value, number];
}

export const COMPARISONS: Record<Comparison, (a: Value, b: Value) => boolean> = {
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  eq: (a, b) => a >= b && a <= b,
  ne: (a, b) => !(a >= b && a <= b),
};

/** The method of that name. One that takes no operand is given none. */
function method(name: string, operands: number): Operation['trace'] {
  return (a, b) => (operands === 1 ? a[name as 'neg']() : a[name as 'add'](b));
}

function comparisons(): Operation[] {
  return Object.entries(COMPARISONS).map(([name, holds]) => ({
    name: `${name} and select`,
    trace: (a, b) => a[name as Comparison](b).select(a, b),
    expected: (a, b) => [holds(a, b) ? a : b, 0],
  }));
}

function integerOperations(dtype: DType): Operation[] {
  const count = (b: bigint): bigint => b & BigInt(bitsOf(dtype) - 1);
  const rules: Record<string, (a: bigint, b: bigint) => bigint> = {
    add: (a, b) => a + b,
    sub: (a, b) => a - b,
    mul: (a, b) => a * b,
    div: (a, b) => (b ? a / b : 0n),
    neg: (a) => -a,
    abs: (a) => (a < 0n ? -a : a),
    min: (a, b) => (a < b ? a : b),
    max: (a, b) => (a > b ? a : b),
    bitAnd: (a, b) => a & b,
    bitOr: (a, b) => a | b,
    bitXor: (a, b) => a ^ b,
    shl: (a, b) => a << count(b),
    shr: (a, b) => a >> count(b),
  };
  return Object.entries(rules).map(([name, rule]) => ({
    name,
    trace: method(name, rule.length),
    expected: (a, b) => [wrap(dtype, rule(BigInt(a), BigInt(b))), 0],
  }));
}

const isSubnormal32 = (value: number): boolean => value !== 0 && Math.abs(value) < 2 ** -126;

/** How many gaps between floats an operation may be off by. Those not named must round to nearest. */
function slackOf(type: Float, name: string, a: number, result: number): number {
  if (name === 'exp') return type === 'f32' ? 4 + 2 * Math.abs(a) : 4;
  if (name === 'log') return type === 'f32' ? Math.max(4, 4 / Math.abs(result)) : 4;
  return type === 'f32' && (name === 'div' || name === 'sqrt') ? 3 : 0;
}

function floatOperations(type: Float): Operation[] {
  const rules: Record<string, (a: number, b: number) => number> = {
    add: (a, b) => a + b,
    sub: (a, b) => a - b,
    mul: (a, b) => a * b,
    div: (a, b) => a / b,
    sqrt: Math.sqrt,
    exp: Math.exp,
    log: Math.log,
    neg: (a) => -a,
    abs: Math.abs,
    min: Math.min,
    max: Math.max,
  };
  const operations = Object.entries(rules).map(([name, rule]): Operation => {
    const rounds = !['neg', 'abs', 'min', 'max'].includes(name);
    return {
      name,
      trace: method(name, rule.length),
      expected(left, right) {
        const [a, b] = [left as number, rule.length === 2 ? (right as number) : 1];
        const result = type === 'f32' ? Math.fround(rule(a, b)) : rule(a, b);
        // A GPU may flush the subnormals of `f32` arithmetic.
        if (type === 'f32' && rounds && [a, b, result].some(isSubnormal32)) return [result, Infinity];
        if (!rounds || !Number.isFinite(result)) return [result, 0];
        if (result === 0) return [result, type === 'f32' || name === 'exp' ? ANY_ZERO : 0];
        const slack = slackOf(type, name, a, result);
        return [result, slack * Math.max(epsilonOf(type) * Math.abs(result), Number.MIN_VALUE)];
      },
    };
  });
  const isNaN: Operation = {
    name: 'isNaN',
    trace: (a, b) => a.isNaN().select(b, a),
    expected: (a, b) => [Number.isNaN(a) ? b : a, 0],
  };
  return [...operations, isNaN];
}

export function operationsOf(dtype: DType): Operation[] {
  return [...(isFloat(dtype) ? floatOperations(dtype as Float) : integerOperations(dtype)), ...comparisons()];
}

export function converted(from: DType, to: DType, value: Value): [Value, number] {
  if (!isFloat(from)) return [isFloat(to) ? roundOnce(to as Float, BigInt(value)) : wrap(to, BigInt(value)), 0];
  const number = value as number;
  if (isFloat(to)) return [to === 'f32' ? Math.fround(number) : number, isSubnormal32(number) ? 2 ** -126 : 0];
  const [lowest, highest] = rangeOf(to);
  if (number <= lowest || number >= highest) return [number <= lowest ? lowest : highest, 0];
  return [wrap(to, BigInt(Math.trunc(number) || 0)), 0];
}

/** Not yet wrapped or rounded: storing them as `dtype` does that. */
export function edgeValues(dtype: DType, random: Random): Value[] {
  if (!isFloat(dtype)) {
    const powers = [0, 5, 6, 8, 16, 24, 31, 32, 53, 63].filter((power) => power < bitsOf(dtype));
    const around = powers.flatMap((power) => [-1n, 0n, 1n].map((step) => (1n << BigInt(power)) + step));
    const ties = [2n ** 62n + 2n ** 38n + 1n, 2n ** 62n + 2n ** 38n, 2n ** 25n + 6n, 2n ** 60n + 2n ** 7n];
    const drawn = Array.from({ length: 12 }, (_, i) => random.big() >> BigInt(5 * i));
    return [...around, ...ties, ...drawn, -1n, -2n, -7n, -33n, -(2n ** 31n) - 1n].map((value) => wrap(dtype, value));
  }
  const ends =
    dtype === 'f32'
      ? [2 ** -149, 2 ** -126, (2 - 2 ** -23) * 2 ** 127, 1 + 2 ** -23, 87]
      : [Number.MIN_VALUE, 2 ** -1022 - 2 ** -1074, 2 ** -1022, Number.MAX_VALUE, 1 + 2 ** -52, 1 + 2 ** -24, 709];
  const drawn = Array.from({ length: 8 }, (_, i) => random.unit() * 16 ** (2 * i - 8));
  const sizes = [0, 0.5, 1, 2.5, 3, 255.9, 2 ** 31, 2 ** 32 - 0.5, 2 ** 63, 2 ** 64, Infinity, ...ends, ...drawn];
  return [NaN, ...sizes, ...sizes.map((size) => -size)];
}
