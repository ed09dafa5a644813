// Turns the IR into JavaScript. Core's printer walks a function; a dialect says how each operation is spelt.
// #region example
import {
  type Dialect,
  evaluate,
  type Fn,
  type FoldKernel,
  type ItemKernel,
  LruCache,
  type NumberType,
  printBody,
  type Scalar,
  type Spelling,
  type ValueType,
} from '@upsweep/core/backend';

export type Values = readonly Scalar[];
type Compiled = (inputs: Values, index?: number, position?: number) => Values;

/** A fold's `item` is its `lift`. Other kernels have only `item`. */
export interface Code {
  readonly item: Compiled;
  readonly combine: (left: Values, right: Values) => Values;
  readonly finish: Compiled;
}

const ROUNDINGS: Record<ValueType, (value: string) => string> = {
  bool: (value) => `!!(${value})`,
  i32: (value) => `(${value}) | 0`,
  u32: (value) => `(${value}) >>> 0`,
  i64: (value) => `BigInt.asIntN(64, ${value})`,
  u64: (value) => `BigInt.asUintN(64, ${value})`,
  f32: (value) => `Math.fround(${value})`,
  f64: (value) => value,
};

const isBig = (type: ValueType): boolean => type === 'i64' || type === 'u64';
const infix =
  (sign: string): Spelling =>
  (args) =>
    args.join(` ${sign} `);
const math =
  (name: string): Spelling =>
  (args) =>
    `Math.${name}(${args})`;

/** What the methods of a DataView call each type. */
const NAMES = { i32: 'Int32', u32: 'Uint32', f32: 'Float32', i64: 'BigInt64', u64: 'BigUint64', f64: 'Float64' };

/** Core's interpreter defines every operation, so the awkward conversions can be left to it. It is slow. */
function convert(value: Scalar, from: ValueType, type: ValueType): Scalar {
  const nodes = [{ op: 'input', type: from, slot: 0 } as const, { op: 'convert', type, args: [0] } as const];
  return evaluate({ inputs: [from], nodes, outputs: [1] }, [value])[0]!;
}

const DIALECT: Dialect = {
  declare: (name, type, value) => `const ${name} = ${ROUNDINGS[type](value)};`,
  constant: (type, value) => (isBig(type) ? `${value}n` : Object.is(value, -0) ? '-0' : `${value}`),
  param: (type, word) => `params.get${NAMES[type]}(${4 * word}, true)`,
  operations: {
    add: infix('+'),
    sub: infix('-'),
    mul: ([a, b], type) => (type === 'i32' || type === 'u32' ? `Math.imul(${a}, ${b})` : `${a} * ${b}`),
    div: ([a, b], type) => (isBig(type) ? `${b} && ${a} / ${b}` : `${a} / ${b}`),
    neg: ([a]) => `-${a}`,
    abs: ([a], type) => (isBig(type) ? `${a} < 0 ? -${a} : ${a}` : `Math.abs(${a})`),
    min: ([a, b], type) => (isBig(type) ? `${a} < ${b} ? ${a} : ${b}` : `Math.min(${a}, ${b})`),
    max: ([a, b], type) => (isBig(type) ? `${a} > ${b} ? ${a} : ${b}` : `Math.max(${a}, ${b})`),
    sqrt: math('sqrt'),
    exp: math('exp'),
    log: math('log'),
    and: infix('&'),
    or: infix('|'),
    xor: infix('^'),
    not: ([a]) => `!${a}`,
    shl: ([a, b], type) => (isBig(type) ? `${a} << (${b} & 63n)` : `${a} << ${b}`),
    shr: ([a, b], type) => (isBig(type) ? `${a} >> (${b} & 63n)` : `${a} ${type === 'u32' ? '>>>' : '>>'} ${b}`),
    lt: infix('<'),
    le: infix('<='),
    eq: infix('==='),
    ne: infix('!=='),
    isNaN: ([a]) => `${a} !== ${a}`,
    select: ([condition, yes, no]) => `${condition} ? ${yes} : ${no}`,
    convert: ([a], type, from) => {
      if (from === 'i32' || from === 'u32') return isBig(type) ? `BigInt(${a})` : a!;
      if (type === 'f64' || (type === 'f32' && from === 'f64')) return `Number(${a})`;
      if (isBig(from) && type !== 'f32') return isBig(type) ? a! : `Number(${a} & 0xffffffffn)`;
      return `convert(${a}, '${from}', '${type}')`;
    },
    bitcast: ([a], type, from) =>
      `(bits.set${NAMES[from as NumberType]}(0, ${a}), bits.get${NAMES[type as NumberType]}(0))`,
  },
};

function print(fn: Fn, parameters: string, inputAt: (slot: number) => string): string {
  const { statements, results } = printBody(
    fn,
    DIALECT,
    fn.inputs.map((_, slot) => inputAt(slot)),
  );
  return `(${parameters}) => {\n  ${statements.join('\n  ')}\n  return [${results}];\n}`;
}

const printCompiled = (fn: Fn): string => print(fn, 'inputs, index, position', (slot) => `inputs[${slot}]`);

function printCombine(fn: Fn): string {
  const fields = fn.outputs.length;
  return print(fn, 'left, right', (slot) => `${slot < fields ? 'left' : 'right'}[${slot % fields}]`);
}

/** Only numbers from the IR reach this text, never a name that a user chose. */
export function sourceOf(kernel: FoldKernel | ItemKernel): string {
  if ('item' in kernel) return `return { item: ${printCompiled(kernel.item)} };`;
  const { lift, combine, finish } = kernel.operator;
  return `return { item: ${printCompiled(lift)}, combine: ${printCombine(combine)}, finish: ${printCompiled(finish)} };`;
}

type Program = (params: DataView, bits: DataView, helper: typeof convert) => Code;
const programs = new LruCache<string, Program>(256);
const bits = new DataView(new ArrayBuffer(8));

/** A kernel is compiled once, whatever the sizes and parameters. */
export function compile(kernel: FoldKernel | ItemKernel, params: Uint32Array): Code {
  let program = programs.get(kernel.key);
  if (!program)
    programs.set(kernel.key, (program = new Function('params', 'bits', 'convert', sourceOf(kernel)) as Program));
  return program(new DataView(params.buffer, params.byteOffset, params.byteLength), bits, convert);
}
// #endregion example
