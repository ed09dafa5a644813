// WGSL's spelling of each IR operation: an operator where it has the IR's meaning, and a helper function where not.
import {
  type Dialect,
  type Fn,
  lowerMath,
  type Scalar,
  type Spelling,
  type ValueType,
  wordsOf,
} from '@upsweep/core/backend';

const SMALLEST_NORMAL_F32 = 2 ** -126;

const isWide = (type: ValueType): boolean => type.endsWith('64');
const isFloat = (type: ValueType): boolean => type.startsWith('f');
const isNativeInteger = (type: ValueType): boolean => type === 'i32' || type === 'u32';
const hex = (word: number): string => `0x${(word >>> 0).toString(16)}u`;
const call = (name: string, args: readonly string[]): string => `${name}(${args.join(', ')})`;

/** WGSL has no 64-bit types, so they are two words, the low one first. */
export function wgslType(type: ValueType): string {
  return isWide(type) ? 'vec2<u32>' : type;
}

/** Replaces the operations that `wgslDialect` cannot spell: `exp` and `log` of `f64`. */
export function lowerForWgsl(fn: Fn): Fn {
  return lowerMath(fn, ['f64']);
}

function constant(type: ValueType, value: Scalar): string {
  if (type === 'bool') return String(value);
  if (isWide(type)) return call('vec2<u32>', wordsOf(type, value).map(hex));
  if (type !== 'f32') return `${type}_of(${value})`;
  const rounded = Math.fround(Number(value));
  const isPlain = Object.is(rounded, 0) || (Number.isFinite(rounded) && Math.abs(rounded) >= SMALLEST_NORMAL_F32);
  return isPlain ? `f32_of(${rounded}f)` : call('f32_from_bits', wordsOf(type, value).map(hex));
}

const helper =
  (name: string): Spelling =>
  (args, _type, from) =>
    call(`${from}_${name}`, args);

const infix =
  (symbol: string): Spelling =>
  (args) =>
    args.join(` ${symbol} `);

/** For operations in which the sign of an integer plays no part. */
const wrapping =
  (name: string, native: Spelling): Spelling =>
  (args, type, from) =>
    isWide(from) ? helper(name)(args, type, isFloat(from) ? from : 'u64') : native(args, type, from);

/** For operations that WGSL gets right for 32-bit integers alone. */
const integerOr =
  (name: string, native: Spelling): Spelling =>
  (args, type, from) =>
    (isNativeInteger(from) ? native : helper(name))(args, type, from);

const equal: Spelling = (args, type, from) =>
  isFloat(from) ? helper('eq')(args, type, from) : `all(${args[0]} == ${args[1]})`;

function convert(value: string, type: ValueType, from: ValueType): string {
  if (isFloat(from)) {
    // Widening is exact, so an `f32` reaches the 64-bit integers through `f64`.
    if (from === 'f32' && isWide(type) && !isFloat(type)) return convert(convert(value, 'f64', from), type, 'f64');
    return `${from}_to_${type}(${value})`;
  }
  if (isWide(from)) {
    if (isFloat(type)) return `${from}_to_${type}(${value})`;
    return isWide(type) ? value : `${type}(${value}.x)`;
  }
  if (from === 'u32' && isFloat(type)) return `u32_to_${type}(${value})`;
  if (!isWide(type)) return `${type}(${value})`;
  return from === 'i32'
    ? convert(`vec2<u32>(u32(${value}), u32(${value} >> 31u))`, type, 'i64')
    : convert(`vec2<u32>(${value}, 0u)`, type, 'u64');
}

/** For `printBody`, on functions from `lowerForWgsl`. The shader defines `param_word(n: u32) -> u32`. */
export const wgslDialect: Dialect = {
  declare: (name, _type, value) => `let ${name} = ${value};`,
  constant,
  param: (type, word) =>
    isWide(type)
      ? `vec2<u32>(param_word(${word}u), param_word(${word + 1}u))`
      : `bitcast<${type}>(param_word(${word}u))`,
  load: (table, place) => `load_table${table}(${place})`,
  operations: {
    add: wrapping('add', infix('+')),
    sub: wrapping('sub', infix('-')),
    mul: wrapping('mul', infix('*')),
    div: integerOr('div', ([a, b], type) => `select(${a} / ${b}, ${type}(), ${b} == 0)`),
    neg: (args, type, from) =>
      isNativeInteger(type) ? `0 - ${args[0]}` : call(`${isFloat(from) ? from : 'u64'}_neg`, args),
    abs: (args, type, from) =>
      type.startsWith('u') ? args[0]! : integerOr('abs', () => call('abs', args))(args, type, from),
    min: integerOr('min', (args) => call('min', args)),
    max: integerOr('max', (args) => call('max', args)),
    sqrt: helper('sqrt'),
    exp: helper('exp'),
    log: helper('log'),
    and: infix('&'),
    or: infix('|'),
    xor: (args, type) => args.join(type === 'bool' ? ' != ' : ' ^ '),
    not: ([a]) => `!${a}`,
    shl: ([a, b], type) => (isWide(type) ? `u64_shl(${a}, ${b}.x)` : `${a} << u32(${b})`),
    shr: ([a, b], type) => (isWide(type) ? `${type}_shr(${a}, ${b}.x)` : `${a} >> u32(${b})`),
    lt: integerOr('lt', infix('<')),
    le: integerOr('le', infix('<=')),
    eq: equal,
    ne: (args, type, from) => `!${equal(args, type, from)}`,
    isNaN: helper('is_nan'),
    select: ([condition, yes, no]) => `select(${no}, ${yes}, ${condition})`,
    convert: ([value], type, from) => convert(value!, type, from),
    bitcast: ([value], type) => (isWide(type) ? value! : `bitcast<${type}>(${value})`),
  },
};
