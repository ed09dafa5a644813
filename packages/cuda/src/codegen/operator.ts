// An operator, or a function of one item, as a C++ struct. Fields are numbered, so no user's name reaches the text.
import {
  type Dialect,
  type Fn,
  type KernelOperator,
  outputTypes,
  printBody,
  type Spelling,
  uses,
} from '@upsweep/core/backend';

export interface Style {
  readonly dialect: Dialect;
  /** A function of this many nodes is called rather than inlined. */
  readonly calledNodes: number;
}

const numbered = (prefix: string, list: readonly unknown[]): string[] => list.map((_, i) => `${prefix}${i}`);

function struct(name: string, types: readonly string[], fields: readonly string[]): string {
  return `struct ${name} { ${types.map((type, i) => `${type} ${fields[i]}; `).join('')}};`;
}

function method(signature: string, fn: Fn, inputs: readonly string[], { dialect, calledNodes }: Style): string[] {
  const { statements, results } = printBody(fn, dialect, inputs);
  return [
    `${fn.nodes.length < calledNodes ? 'UPSWEEP_INLINE' : '__device__ __noinline__'} ${signature} const {`,
    ...[...statements, `return {${results.join(', ')}};`].map((line) => `  ${line}`),
    '}',
  ];
}

function liftMethod(returns: string, fn: Fn, style: Style): string[] {
  const parameters = [...fn.inputs.map((type, i) => `${type} x${i}`), 'u32 index = 0', 'u32 position = 0'];
  return method(`${returns} lift(${parameters.join(', ')})`, fn, numbered('x', fn.inputs), style);
}

/** A rolling mean divides by a count that comes from the index, and that neighbouring windows share. */
function withSharedCounts(finish: Fn, style: Style): Style {
  if (!uses(finish, 'index')) return style;
  const isCount = (name: string): boolean => {
    const node = finish.nodes[Number(name.slice(1))]!;
    return node.op === 'convert' && node.type === 'f32' && finish.nodes[node.args[0]!]!.type === 'u32';
  };
  const { operations } = style.dialect;
  const div: Spelling = (args, ...types) =>
    isCount(args[1]!) ? `perCount(${args.join(', ')})` : operations.div(args, ...types);
  return { ...style, dialect: { ...style.dialect, operations: { ...operations, div } } };
}

/** `State` and `Result`, with `identity`, `lift`, `combine` and `finish`. */
export function foldMembers(operator: KernelOperator, style: Style): string[] {
  const { state, identity, lift, combine, finish } = operator;
  const neutral = state.map((type, i) => style.dialect.constant(type, identity[i]!));
  const sides = [...numbered('left.s', state), ...numbered('right.s', state)];
  return [
    struct('State', state, numbered('s', state)),
    struct('Result', outputTypes(finish), numbered('r', finish.outputs)),
    `UPSWEEP_INLINE State identity() const { return {${neutral.join(', ')}}; }`,
    ...liftMethod('State', lift, style),
    ...method('State combine(const State& left, const State& right)', combine, sides, style),
    ...method(
      'Result finish(const State& state, u32 index = 0)',
      finish,
      numbered('state.s', state),
      withSharedCounts(finish, style),
    ),
  ];
}

/** `Result`, and a `lift` that gives one. With `tests`, the first value is the field `passes`. */
export function itemMembers(item: Fn, tests: boolean, style: Style): string[] {
  const fields = tests ? ['passes', ...numbered('r', item.outputs.slice(1))] : numbered('r', item.outputs);
  return [struct('Result', outputTypes(item), fields), ...liftMethod('Result', item, style)];
}

export function printStruct(name: string, members: readonly string[]): string {
  return [`struct ${name} {`, ...members.map((line) => `  ${line}`), '};'].join('\n');
}
