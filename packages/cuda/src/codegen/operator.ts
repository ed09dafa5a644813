// An operator, or a function of one item, as a C++ struct. Fields are numbered, so no user's name reaches the text.
import {
  countingFields,
  countNodes,
  type Dialect,
  type Fn,
  isAnchor,
  type KernelOperator,
  type OperationNode,
  outputTypes,
  printBody,
  type QuantileFunctions,
  type Spelling,
} from '@upsweep/core/backend';

export interface Style {
  readonly dialect: Dialect;
  /** For `finish`, if another. */
  readonly finishing?: Dialect;
  /** A function of this many nodes is called rather than inlined. */
  readonly calledNodes: number;
  /** So is `combine`, whatever its size. */
  readonly callsCombine?: boolean;
  /** Most merges of the kernel are of counts that it learns only as it runs. */
  readonly countsVary?: boolean;
  readonly respell?: Parameters<typeof printBody>[3];
}

const numbered = (prefix: string, list: readonly unknown[]): string[] => list.map((_, i) => `${prefix}${i}`);

function struct(name: string, types: readonly string[], fields: readonly string[]): string {
  return `struct ${name} { ${types.map((type, i) => `${type} ${fields[i]}; `).join('')}};`;
}

function method(
  signature: string,
  fn: Fn,
  inputs: readonly string[],
  { dialect, calledNodes, respell }: Style,
): string[] {
  const { statements, results } = printBody(fn, dialect, inputs, respell);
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

/** `Result`: a `leading` field if there is one, a field for each output, and the `fault` of a function that `raises`. */
function resultStruct(fn: Fn, raises: boolean, leading?: string): string {
  const [first, last] = [leading ? [leading] : [], raises ? ['fault'] : []];
  const outputs = numbered('r', fn.outputs.slice(first.length + last.length));
  return struct('Result', outputTypes(fn), [...first, ...outputs, ...last]);
}

/** A mean divides by a count, from its state or from the index. */
function withPerCount(operator: KernelOperator, style: Style): Style {
  const counts = countNodes(operator.finish, countingFields(operator));
  const perCount: Spelling = (args) => `perCount(${args.join(', ')})`;
  const respell: Style['respell'] = ({ op, type, args }) =>
    op === 'div' && type[0] === 'f' && counts[args[1]!] ? perCount : undefined;
  return { ...style, respell };
}

/** Where counts vary, as they do if items may be absent, the compiler cannot work out the share that each side of a merge has of the count. */
function withCountRatios(operator: KernelOperator, style: Style): Style {
  const { lift, combine } = operator;
  const fields = countingFields(operator);
  if (!style.countsVary && fields.some((counts, field) => counts && lift.nodes[lift.outputs[field]!]!.op === 'const'))
    return style;
  const counts = countNodes(combine, fields);
  const ratio: Spelling = (args) => `ratioOfCounts(${args.join(', ')})`;
  const respell: Style['respell'] = ({ op, type, args }) =>
    op === 'div' && type[0] === 'f' && args.every((arg) => counts[arg]) ? ratio : undefined;
  return { ...style, respell };
}

/** Sums with a product round once, in an operator that allows it. */
function withFusing({ fuses }: KernelOperator, { nodes }: Fn, style: Style): Style {
  if (!fuses) return style;
  const respell: Style['respell'] = (node, nameOf) => {
    const sums = (node.op === 'add' || node.op === 'sub') && node.type[0] === 'f';
    const side = sums ? node.args.map((arg) => nodes[arg]!.op).lastIndexOf('mul') : -1;
    if (side < 0) return style.respell?.(node, nameOf);
    const [a, b] = (nodes[node.args[side]!] as OperationNode).args.map(nameOf);
    const sign = (at: number): string => (node.op === 'sub' && at === 1 ? '-' : '');
    return (args) => `multiplyAdd(${sign(side)}${a}, ${b}, ${sign(1 - side)}${args[1 - side]})`;
  };
  return { ...style, respell };
}

function mergeMethod(name: string, fn: Fn, operator: KernelOperator, style: Style): string[] {
  const sides = [...numbered('left.s', operator.state), ...numbered('right.s', operator.state)];
  // A call takes values in registers, but references through local memory.
  const type = fn.nodes.length < style.calledNodes ? 'const State&' : 'State';
  return method(`State ${name}(${type} left, ${type} right)`, fn, sides, withFusing(operator, fn, style));
}

/** `append` and `prepend`, which put one lifted item after or before a state, and the `anchorMembers`. */
export function runMembers(operator: KernelOperator, style: Style): string[] {
  const { append } = operator;
  const same = (name: string, body: string): string =>
    `UPSWEEP_INLINE State ${name}(const State& left, const State& right) const { return ${body}; }`;
  return [
    `static constexpr bool APPENDS = ${!!append};`,
    ...(append ? mergeMethod('append', append, operator, style) : [same('append', 'combine(left, right)')]),
    same('prepend', append && operator.commutative ? 'append(right, left)' : 'combine(left, right)'),
    ...anchorMembers(operator, style),
  ];
}

/** `extend`, with `anchorOf`, which leaves only the anchor of a state, and `canAnchor`. */
function anchorMembers(operator: KernelOperator, style: Style): string[] {
  const { extend, anchorItems } = operator;
  if (!extend) return ['static constexpr bool EXTENDS = false;'];
  const anchor = operator.state.map((_, i) => `${isAnchor(operator, i) ? 'state' : 'identity()'}.s${i}`);
  return [
    'static constexpr bool EXTENDS = true;',
    ...mergeMethod('extend', extend, operator, style),
    `UPSWEEP_INLINE State anchorOf(const State& state) const { return {${anchor.join(', ')}}; }`,
    `UPSWEEP_INLINE bool canAnchor(const State& state) const { return state.s0 >= ${anchorItems}; }`,
  ];
}

/** `State` and `Result`, with `identity`, `lift`, `combine` and `finish`. */
export function foldMembers(operator: KernelOperator, style: Style, raises = false): string[] {
  const { state, identity, lift, combine, finish } = operator;
  const neutral = state.map((type, i) => style.dialect.constant(type, identity[i]!));
  return [
    struct('State', state, numbered('s', state)),
    resultStruct(finish, raises),
    `UPSWEEP_INLINE State identity() const { return {${neutral.join(', ')}}; }`,
    ...liftMethod('State', lift, style),
    ...mergeMethod(
      'combine',
      combine,
      operator,
      withCountRatios(operator, style.callsCombine ? { ...style, calledNodes: 0 } : style),
    ),
    ...method(
      'Result finish(const State& state, u32 index = 0)',
      finish,
      numbered('state.s', state),
      withFusing(operator, finish, withPerCount(operator, { ...style, dialect: style.finishing ?? style.dialect })),
    ),
  ];
}

/** `Result`, and a `lift` that gives one. */
export function itemMembers(item: Fn, style: Style, raises: boolean, leading?: string): string[] {
  return [resultStruct(item, raises, leading), ...liftMethod('Result', item, style)];
}

/** In place of a fold's members: `lift`, `places` and `finish` as core's functions have them, and `GREATEST_KEY`. */
export function quantileMembers(functions: QuantileFunctions, style: Style, raises: boolean): string[] {
  const { word, greatestKey, lift, places, finish } = functions;
  const parameters = (fn: Fn): string => fn.inputs.map((type, i) => `${type} x${i}`).join(', ');
  return [
    `static constexpr ${word} GREATEST_KEY = ${greatestKey}u;`,
    struct('Keyed', outputTypes(lift), ['key', 'present']),
    struct('Places', outputTypes(places), ['low', 'high']),
    resultStruct(finish, raises),
    ...liftMethod('Keyed', lift, style),
    ...method(`Places places(${parameters(places)})`, places, numbered('x', places.inputs), style),
    ...method(`Result finish(${parameters(finish)}, u32 index)`, finish, numbered('x', finish.inputs), style),
  ];
}

/** `Reading`, and the `clock` that makes one of a stored time. */
export function clockMembers(clock: Fn, style: Style): string[] {
  return [
    `using StoredTime = ${clock.inputs[0]};`,
    struct('Reading', outputTypes(clock), ['time', 'earliest']),
    ...method('Reading clock(StoredTime stored, u64 reach)', clock, ['stored', 'reach'], style),
  ];
}

export function printStruct(name: string, members: readonly string[]): string {
  return [`struct ${name} {`, ...members.map((line) => `  ${line}`), '};'].join('\n');
}
