// The interpreter. It defines the IR, and does the little arithmetic that core needs on the host.
import { isBigInteger, isFloat, rangeOf } from '../base/dtypes';
import { fromWords, wordCount, wordsOf } from './bits';
import type { Fn, NumberType, Operation, Scalar, ValueType } from './types';

/** What a function may read besides its arguments. */
export interface Environment {
  readonly params?: Uint32Array;
  readonly index?: number;
  readonly position?: number;
  readonly tables?: readonly ArrayLike<number | bigint>[];
}

type Table<Value> = Partial<Record<Operation, (a: Value, b: Value, width: Value) => Value>>;

const ON_FLOATS: Table<number> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  neg: (a) => -a,
  abs: Math.abs,
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
  sqrt: Math.sqrt,
  exp: Math.exp,
  log: Math.log,
};

const ON_INTEGERS: Table<bigint> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => (b === 0n ? 0n : a / b),
  neg: (a) => -a,
  abs: (a) => (a < 0n ? -a : a),
  min: (a, b) => (a < b ? a : b),
  max: (a, b) => (a > b ? a : b),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b, width) => a << (b & (width - 1n)),
  shr: (a, b, width) => a >> (b & (width - 1n)),
};

const TO_CONDITION: Partial<Record<Operation, (a: Scalar, b: Scalar) => boolean>> = {
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  isNaN: (a) => Number.isNaN(a),
  and: (a, b) => a === true && b === true,
  or: (a, b) => a === true || b === true,
  xor: (a, b) => a !== b,
  not: (a) => !a,
};

function wrap(type: NumberType, value: bigint): number | bigint {
  const wrapped = BigInt[type[0] === 'i' ? 'asIntN' : 'asUintN'](32 * wordCount(type), value);
  return isBigInteger(type) ? wrapped : Number(wrapped);
}

function integerToF32(value: bigint): number {
  const magnitude = value < 0n ? -value : value;
  // Going through f64 would round twice, so the bits that f64 would drop become one sticky bit.
  const sticky = magnitude >> 53n && magnitude & 2047n ? (magnitude & ~2047n) | 2048n : magnitude;
  return Math.fround(Number(value < 0n ? -sticky : sticky));
}

function convert(value: number | bigint, from: ValueType, to: NumberType): number | bigint {
  if (to === 'f64') return Number(value);
  if (to === 'f32') return typeof value === 'bigint' ? integerToF32(value) : Math.fround(value);
  if (!isFloat(from)) return wrap(to, BigInt(value));
  const [lowest, highest] = rangeOf(to);
  if (value <= lowest) return lowest;
  return value >= highest ? highest : wrap(to, BigInt(Math.trunc(value as number) || 0));
}

function operate(op: Operation, type: ValueType, from: ValueType, [a, b, c]: Scalar[]): Scalar {
  if (op === 'select') return a ? b! : c!;
  if (type === 'bool') return TO_CONDITION[op]!(a!, b!);
  if (op === 'convert') return convert(a as number | bigint, from, type);
  if (op === 'bitcast') return fromWords(type, wordsOf(from, a!));
  if (!isFloat(type)) return wrap(type, ON_INTEGERS[op]!(BigInt(a!), BigInt(b ?? 0), BigInt(32 * wordCount(type))));
  const result = ON_FLOATS[op]!(a as number, b as number, 0);
  return type === 'f32' ? Math.fround(result) : result;
}

/** Runs a function on JS values. */
export function evaluate(fn: Fn, inputs: readonly Scalar[], environment: Environment = {}): Scalar[] {
  const values: Scalar[] = [];
  const valueOf = (node: number): Scalar => values[node]!;
  for (const node of fn.nodes) {
    if (node.op === 'input') values.push(inputs[node.slot]!);
    else if (node.op === 'const') values.push(node.value);
    else if (node.op === 'param') values.push(fromWords(node.type, environment.params!, node.word));
    else if (node.op === 'index' || node.op === 'position') values.push(environment[node.op] ?? 0);
    else if (node.op === 'load') values.push(environment.tables![node.table]![valueOf(node.args[0]!) as number]!);
    else values.push(operate(node.op, node.type, fn.nodes[node.args[0]!]!.type, node.args.map(valueOf)));
  }
  return fn.outputs.map(valueOf);
}
