// What each IR operation means, in plain JS and BigInt, and the operands that are most likely to tell.
import type { NumberType, Operation, Scalar, ValueType } from '@upsweep/core/backend';

export const isFloat = (type: ValueType): boolean => type.startsWith('f');
export const widthOf = (type: ValueType): number => (type.endsWith('64') ? 64 : 32);

const scratch = new DataView(new ArrayBuffer(8));

export function fromBits(type: ValueType, bits: bigint): Scalar {
  if (type === 'bool') return bits !== 0n;
  if (!isFloat(type)) {
    const value = (type.startsWith('i') ? BigInt.asIntN : BigInt.asUintN)(widthOf(type), bits);
    return widthOf(type) === 64 ? value : Number(value);
  }
  scratch.setBigUint64(0, bits, true);
  return type === 'f32' ? scratch.getFloat32(0, true) : scratch.getFloat64(0, true);
}

export function toBits(type: ValueType, value: Scalar): bigint {
  if (!isFloat(type)) return BigInt.asUintN(widthOf(type), BigInt(value));
  if (type === 'f32') scratch.setFloat32(0, Number(value), true);
  else scratch.setFloat64(0, Number(value), true);
  return BigInt.asUintN(widthOf(type), scratch.getBigUint64(0, true));
}

type Table<T> = Partial<Record<Operation, (a: T, b: T, width: bigint) => T | boolean>>;

const COMPARISONS: Table<number | bigint> = {
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
};

const FLOATS: Table<number> = {
  ...(COMPARISONS as Table<number>),
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
  neg: (a) => -a,
  abs: Math.abs,
  sqrt: Math.sqrt,
  exp: Math.exp,
  log: Math.log,
  isNaN: Number.isNaN,
};

const INTEGERS: Table<bigint> = {
  ...(COMPARISONS as Table<bigint>),
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => (b === 0n ? 0n : a / b),
  min: (a, b) => (a < b ? a : b),
  max: (a, b) => (a > b ? a : b),
  neg: (a) => -a,
  abs: (a) => (a < 0n ? -a : a),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b, width) => a << (b & (width - 1n)),
  shr: (a, b, width) => a >> (b & (width - 1n)),
};

export const operationsOf = (type: NumberType): Operation[] =>
  Object.keys(isFloat(type) ? FLOATS : INTEGERS) as Operation[];

function convert(to: ValueType, from: ValueType, value: Scalar): Scalar {
  if (to === 'f64') return Number(value);
  if (to === 'f32') {
    // Rounding to odd first keeps the two roundings from differing from one.
    const isLong = typeof value === 'bigint' && Math.abs(Number(value)) > 2 ** 52 && value % 4096n !== 0n;
    return Math.fround(Number(isLong ? (value & ~0xfffn) | 0x800n : value));
  }
  if (!isFloat(from)) return fromBits(to, BigInt(value));
  const top = 2n ** BigInt(widthOf(to) - Number(to.startsWith('i')));
  const bottom = to.startsWith('i') ? -top : 0n;
  const whole = Math.trunc(value as number) || 0;
  return fromBits(to, whole >= top ? top - 1n : whole < bottom ? bottom : BigInt(whole));
}

export function expected(op: Operation, type: ValueType, from: NumberType, a: Scalar, b: Scalar): Scalar {
  if (op === 'convert') return convert(type, from, a);
  const width = BigInt(widthOf(from));
  const result = isFloat(from) ? FLOATS[op]!(Number(a), Number(b), width) : INTEGERS[op]!(BigInt(a), BigInt(b), width);
  return fromBits(type, toBits(type, result));
}

export function edgesOf(type: NumberType): bigint[] {
  const exponents = [0, 1, 15, 16, 23, 24, 31, 32, 52, 53, 63, 64];
  const values = isFloat(type)
    ? [0, Infinity, NaN, 0.1, 1.5, 3, 9, 12, 88.7, 103].concat(
        [...exponents, -1, -24, -53, -60, 60, 127, 128, -126, -149, -150, 1023, -1022, -1074].map((e) => 2 ** e),
      )
    : exponents.map((e) => 2n ** BigInt(e));
  const bits = values.flatMap((value) => [toBits(type, value), toBits(type, -value)]);
  return [...new Set(bits.flatMap((edge) => [-1n, 0n, 1n].map((step) => BigInt.asUintN(widthOf(type), edge + step))))];
}

/** The bits of every pair of edges, and of `count` seeded pairs that favour ties, carries and cancellation. */
export function operandsOf(type: NumberType, count: number): [bigint, bigint][] {
  let state = 1n;
  const next = (): bigint => (state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n)) >> 32n;
  const below = (limit: number): bigint => next() % BigInt(limit);
  const width = widthOf(type);
  const wrap = (bits: bigint): bigint => BigInt.asUintN(width, bits);
  const any = (): bigint => wrap((next() << 32n) | next());
  const short = (): bigint => any() >> below(width);
  const sparse = (): bigint => wrap(any() ^ ((short() << below(width)) * (next() & 1n))) & wrap(-1n << below(width));
  const negated = (bits: bigint): bigint => wrap(isFloat(type) ? bits ^ (1n << BigInt(width - 1)) : -bits);
  const middling = (): bigint => toBits(type, isFloat(type) ? Number(short()) / 2 ** Number(below(width)) : short());
  const near = (bits: bigint): bigint => wrap(bits + (short() >> 4n));
  const pairs: (() => [bigint, bigint])[] = [
    () => [any(), any()],
    () => [short(), short()],
    () => [sparse(), sparse()],
    () => [short(), middling()],
    () => [middling(), middling()],
    (a = any()) => [a, near(a)],
    // Floats a few exponents apart, and divisors of few bits.
    (a = any()) => [a, wrap((a ^ (sparse() >> 12n)) - (below(60) << BigInt(width === 64 ? 52 : 23)))],
    () => [any(), toBits(type, below(70_000))],
    (a = sparse()) => [near(a) & wrap(-1n << below(width)), a],
    (a = below(4096), b = below(4096)) => [toBits(type, a * b), toBits(type, b)],
    (a = short() >> BigInt(width / 2 + 4)) => [toBits(type, a * a), toBits(type, a)],
  ];
  const edges = edgesOf(type);
  const random = Array.from({ length: count }, (_, i) => pairs[i % pairs.length]!());
  return [
    ...edges.flatMap((a) => edges.map((b): [bigint, bigint] => [a, b])),
    ...random.map((pair) => pair.map((bits) => (below(3) ? bits : negated(bits))) as [bigint, bigint]),
  ];
}
