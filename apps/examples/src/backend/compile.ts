// Turns the IR into JavaScript. Core's printer walks a function; a dialect says how each operation is spelt.
// #region example
import {
  type Dialect,
  evaluate,
  type Fn,
  type FoldKernel,
  type ItemKernel,
  LruCache,
  type Operation,
  printBody,
  type Scalar,
  type Spelling,
  type ValueType,
} from '@upsweep/core/backend';

export type Compiled = (inputs: readonly Scalar[], index?: number, position?: number) => Scalar[];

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
const interpreted =
  (op: Operation): Spelling =>
  (args, type, from) =>
    `interpret('${op}', '${type}', '${from}', [${args}])`;

/** Core's interpreter defines every operation, so the awkward ones can be left to it. */
function interpret(op: Operation, type: ValueType, from: ValueType, args: Scalar[]): Scalar {
  const inputs = args.map((_, slot) => ({ op: 'input', type: from, slot }) as const);
  const nodes = [...inputs, { op, type, args: inputs.map(({ slot }) => slot) }];
  return evaluate({ inputs: inputs.map(() => from), nodes, outputs: [args.length] }, args)[0]!;
}

const DIALECT: Dialect = {
  declare: (name, type, value) => `const ${name} = ${ROUNDINGS[type](value)};`,
  constant: (type, value) => (isBig(type) ? `${value}n` : Object.is(value, -0) ? '-0' : `${value}`),
  param: (type, word) => {
    const getter = { i32: 'Int32', u32: 'Uint32', f32: 'Float32', i64: 'BigInt64', u64: 'BigUint64', f64: 'Float64' };
    return `params.get${getter[type]}(${4 * word}, true)`;
  },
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
      return interpreted('convert')([a!], type, from);
    },
    bitcast: interpreted('bitcast'),
  },
};

function print(fn: Fn): string {
  const { statements, results } = printBody(
    fn,
    DIALECT,
    fn.inputs.map((_, slot) => `inputs[${slot}]`),
  );
  return `(inputs, index, position) => {\n  ${statements.join('\n  ')}\n  return [${results}];\n}`;
}

/** Only numbers from the IR reach this text, never a name that a user chose. */
export function sourceOf(kernel: FoldKernel | ItemKernel): string {
  const functions =
    'item' in kernel ? [kernel.item] : [kernel.operator.lift, kernel.operator.combine, kernel.operator.finish];
  return `return [${functions.map(print).join(', ')}];`;
}

type Program = (params: DataView, helper: typeof interpret) => Compiled[];
const programs = new LruCache<string, Program>(256);

/** Gives `[item]` or `[lift, combine, finish]`. A kernel is compiled once, whatever the sizes and parameters. */
export function compile(kernel: FoldKernel | ItemKernel, params: Uint32Array): Compiled[] {
  let program = programs.get(kernel.key);
  if (!program) programs.set(kernel.key, (program = new Function('params', 'interpret', sourceOf(kernel)) as Program));
  return program(new DataView(params.buffer, params.byteOffset, params.byteLength), interpret);
}
// #endregion example
