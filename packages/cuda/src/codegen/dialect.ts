// How the IR is spelt in CUDA C++. The helpers that it names are in `blocks/`.
import { type Dialect, type Scalar, type Spelling, type ValueType, wordsOf } from '@upsweep/core/backend';

const isFloat = (type: ValueType): boolean => type[0] === 'f';
const bitsOf = (type: ValueType): number => (type.endsWith('64') ? 64 : 32);
const unsigned = (type: ValueType): string => `u${bitsOf(type)}`;

const infix =
  (symbol: string): Spelling =>
  ([a, b]) =>
    `${a} ${symbol} ${b}`;

/** Signed overflow is undefined in C++, so integers work as unsigned ones. */
const wrapping =
  (symbol: string): Spelling =>
  ([a, b], type) =>
    isFloat(type) ? `${a} ${symbol} ${b}` : `${type}(${unsigned(type)}(${a}) ${symbol} ${unsigned(type)}(${b}))`;

const math =
  (name: string): Spelling =>
  ([a], type) =>
    `::${name}${type === 'f32' ? 'f' : ''}(${a})`;

const negate: Spelling = ([a], type) => (isFloat(type) ? `-${a}` : `${type}(0 - ${unsigned(type)}(${a}))`);

const convert: Spelling = ([a], type, from) => {
  if (isFloat(type)) return `${type}(${a})`;
  if (isFloat(from)) return `saturate<${type}>(${a})`;
  return bitsOf(from) < bitsOf(type) ? `${type}(widen(${a}))` : `${type}(${a})`;
};

/** A value from its bits, low word first, which spells NaN, infinities and -0 exactly. */
export function fromWords(type: ValueType, words: readonly number[]): string {
  const digits = words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).reverse();
  const bits = `0x${digits.join('')}${words.length === 2 ? 'ull' : 'u'}`;
  return isFloat(type) ? `bitCast<${type}>(${bits})` : `${type}(${bits})`;
}

function constant(type: ValueType, value: Scalar): string {
  if (type === 'bool') return String(value);
  return isFloat(type)
    ? `${fromWords(type, wordsOf(type, value))} /* ${value} */`
    : fromWords(type, wordsOf(type, value));
}

export const CUDA: Dialect = {
  declare: (name, type, value) => `const ${type} ${name} = ${value};`,
  constant,
  param: (type, word) =>
    `bitCast<${type}>(${bitsOf(type) === 64 ? `u64(params[${word + 1}]) << 32 | ` : ''}params[${word}])`,
  load: (table, place) => `__ldg(table${table} + ${place})`,
  operations: {
    add: wrapping('+'),
    sub: wrapping('-'),
    mul: wrapping('*'),
    div: ([a, b], type) => (isFloat(type) ? `${a} / ${b}` : `quotient(${a}, ${b})`),
    neg: negate,
    abs: (args, type, from) => {
      if (isFloat(type)) return math('fabs')(args, type, from);
      return type[0] === 'u' ? args[0]! : `${args[0]} < 0 ? ${negate(args, type, from)} : ${args[0]}`;
    },
    min: ([a, b]) => `minimum(${a}, ${b})`,
    max: ([a, b]) => `maximum(${a}, ${b})`,
    sqrt: math('sqrt'),
    exp: math('exp'),
    log: math('log'),
    and: infix('&'),
    or: infix('|'),
    xor: infix('^'),
    not: ([a]) => `!${a}`,
    shl: ([a, b], type) => `${type}(${unsigned(type)}(${a}) << (${b} & ${bitsOf(type) - 1}))`,
    shr: ([a, b], type) => `${a} >> (${b} & ${bitsOf(type) - 1})`,
    lt: infix('<'),
    le: infix('<='),
    eq: infix('=='),
    ne: infix('!='),
    isNaN: ([a]) => `${a} != ${a}`,
    select: ([condition, yes, no]) => `${condition} ? ${yes} : ${no}`,
    convert,
    bitcast: ([a], type) => `bitCast<${type}>(${a})`,
  },
};

/** For the `finish` of a hasty operator, which gives up before a quotient or a root meets the ends of the range. */
export const HASTY_CUDA: Dialect = {
  ...CUDA,
  operations: {
    ...CUDA.operations,
    div: ([a, b], type) => `${isFloat(type) ? 'quotientOfNormals' : 'quotient'}(${a}, ${b})`,
    sqrt: ([a]) => `rootOfNormal(${a})`,
  },
};
