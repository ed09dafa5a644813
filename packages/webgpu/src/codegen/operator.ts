// An operator as WGSL: its `State`, and the functions through which the skeletons meet it and their columns.
import {
  countingFields,
  type FoldKernel,
  type KernelOperator,
  LruCache,
  outputTypes,
  uses,
  type ValueType,
  withOrderedKeys,
} from '@upsweep/core/backend';
import type { Code, Columns } from '../planners/planner';
import { CACHED_PIPELINES } from '../tuning';
import { wgslDialect } from './dialect';
import { bitsOf, printFunction, printStruct, wordsIn, wordsInAll } from './functions';

export interface Operator extends Code {
  readonly ir: KernelOperator;
  /** A segmented state has one more field, which is set if a segment starts within what it stands for. */
  readonly segmented: boolean;
  readonly words: number;
  /** The words of a state in scratch memory, which has no cut unless segments can cross from tile to tile. */
  readonly storedWords: number;
  /** The size of a `State` in workgroup memory, padding included. */
  readonly bytes: number;
  readonly commutes: boolean;
  readonly usesIndex: boolean;
  /** Emulated arithmetic or a wide state makes so much code that unrolling gains nothing. */
  readonly heavy: boolean;
}

type Cuts = 'within tiles' | 'across tiles';

const HEAVY_NODES = 150;
const HEAVY_WORDS = 8;
const HEAVY_F64_NODES = 1;

const fieldsOf = (state: string, types: readonly ValueType[]): string[] => types.map((_, n) => `${state}.s${n}`);
const typesOf = (ir: KernelOperator, segmented: boolean): readonly ValueType[] =>
  segmented ? [...ir.state, 'u32'] : ir.state;

/** A `State` of the operator's own fields, with no cut. */
function construct(fields: readonly string[], segmented: boolean): string {
  return `State(${fields.join(', ')}${segmented ? ', 0u' : ''})`;
}

/** Statements that declare `words`, and fill it from the start. */
const fillWords = (values: readonly string[]): string =>
  `var words: Words; ${values.map((value, w) => `words[${w}] = ${value};`).join(' ')}`;

/** Statements that return values as `Words`. */
function pack(types: readonly ValueType[], values: readonly string[]): string {
  const words = types.flatMap((type, n) =>
    wordsIn(type) === 2 ? [`${values[n]}.x`, `${values[n]}.y`] : [bitsOf(type, values[n]!)],
  );
  return `${fillWords(words)} return words;`;
}

/** Expressions for the values in `words`. */
function unpack(types: readonly ValueType[]): string[] {
  let next = 0;
  const word = (): string => `words[${next++}]`;
  return types.map((type) => (wordsIn(type) === 2 ? `vec2u(${word()}, ${word()})` : `bitcast<${type}>(${word()})`));
}

/** `State`, and all that the blocks need of it. `Words` has room for the bits of a state, an item or a result. */
export function printState(ir: KernelOperator, segmented: boolean): string {
  const types = typesOf(ir, segmented);
  const identity = ir.state.map((type, n) => wgslDialect.constant(type, ir.identity[n]!));
  const own = fieldsOf('state', ir.state);
  const shuffled = Array.from(
    { length: wordsInAll(types) },
    (_, w) => `words[${w}] = shuffle_word(words[${w}], source);`,
  );
  const merge = printFunction(
    'merge(left: State, right: State) -> State',
    ir.combine,
    [...fieldsOf('left', ir.state), ...fieldsOf('right', ir.state)],
    (results) => `return ${construct(results, segmented)};`,
    countingFields(ir),
  );
  return `${printStruct('State', 's', types)}
const STATE_WORDS = ${shuffled.length}u;
alias Words = array<u32, ${Math.max(...[types, ir.lift.inputs, outputTypes(ir.finish)].map(wordsInAll))}>;
fn identity() -> State { return ${construct(identity, segmented)}; }
${merge}
fn choose(condition: bool, yes: State, no: State) -> State { return State(${types.map((_, n) => `select(no.s${n}, yes.s${n}, condition)`)}); }
fn is_cut(state: State) -> bool { return ${segmented ? `state.s${own.length} != 0u` : 'false'}; }
fn with_cut(state: State, cut: bool) -> State { return ${segmented ? `State(${own}, u32(cut))` : 'state'}; }
fn to_words(state: State) -> Words { ${pack(types, fieldsOf('state', types))} }
fn from_words(words: Words) -> State { return State(${unpack(types)}); }
fn shuffle(state: State, source: u32) -> State { var words = to_words(state); ${shuffled.join(' ')} return from_words(words); }`;
}

/** Columns of these names hold states, and get `read_NAME(i)` or `write_NAME(i, state)`. */
const STATE_COLUMNS = { read: ['states', 'seeds', 'first_parts'], write: ['sink', 'tile_totals', 'parts'] };

function printStateColumns({ storedWords }: Operator, columns: Columns): string[] {
  const places = Array.from({ length: storedWords }, (_, w) => `${storedWords}u * i + ${w}u`);
  const reader = (name: string): string =>
    `fn read_${name}(i: u32) -> State { ${fillWords(places.map((place) => `load_${name}(${place})`))} return from_words(words); }`;
  const writer = (name: string): string => {
    const stores = places.map((place, w) => `store_${name}(${place}, words[${w}]);`);
    return `fn write_${name}(i: u32, state: State) { let words = to_words(state); ${stores.join(' ')} }`;
  };
  const isBound = (name: string): boolean => name in columns;
  return [...STATE_COLUMNS.read.filter(isBound).map(reader), ...STATE_COLUMNS.write.filter(isBound).map(writer)];
}

/** `fetch` and its two halves, over the column `states` or else `in0`, `in1`, ... */
function printSource({ ir, segmented, storedWords }: Operator, columns: Columns): string {
  const types = ir.lift.inputs;
  if (!columns.states && !types.every((_, n) => `in${n}` in columns)) return '';
  const lift = 'lift(words: Words, position: u32, index: u32) -> State';
  const loads = types.map((_, n) => `load_in${n}(position)`);
  return `const ITEM_WORDS = ${columns.states ? storedWords : wordsInAll(types)}u;
fn load_item(position: u32) -> Words { ${columns.states ? 'return to_words(read_states(position));' : pack(types, loads)} }
${
  columns.states
    ? `fn ${lift} { return from_words(words); }`
    : printFunction(lift, ir.lift, unpack(types), (results) => `return ${construct(results, segmented)};`)
}
fn fetch(position: u32, index: u32) -> State { return lift(load_item(position), position, index); }`;
}

/** `emit` and its two halves, into the column `sink` or else `out0`, `out1`, ... */
function printSink({ ir, storedWords }: Operator, columns: Columns): string {
  if (!columns.sink && !columns.out0) return '';
  const types = outputTypes(ir.finish);
  const finish = 'finish(state: State, index: u32) -> Words';
  const stores = unpack(types).map((result, n) => `store_out${n}(position, ${bitsOf(types[n]!, result)});`);
  return `const RESULT_WORDS = ${columns.sink ? storedWords : wordsInAll(types)}u;
fn store_result(position: u32, words: Words) { ${columns.sink ? 'write_sink(position, from_words(words));' : stores.join(' ')} }
${
  columns.sink
    ? `fn ${finish} { return to_words(state); }`
    : printFunction(finish, ir.finish, fieldsOf('state', ir.state), (results) => pack(types, results))
}
fn emit(position: u32, index: u32, state: State) { store_result(position, finish(state, index)); }`;
}

/** `seed` reads the column `seeds` if `args.seeded`, and `result_limit` follows the column `active_results`. */
function printColumns(operator: Operator, columns: Columns): string {
  const lines = [...printStateColumns(operator, columns), printSource(operator, columns), printSink(operator, columns)];
  const seed = columns.seeds ? 'if args.seeded != 0u { return read_seeds(i); } ' : '';
  const results = columns.active_results
    ? 'let reach = min(load_active_results(0u), args.capacity) + args.slack; ' +
      'return select(0u, (reach - args.shortfall) / args.result_stride + 1u, reach >= args.shortfall);'
    : 'return ~0u;';
  lines.push(`fn seed(i: u32) -> State { ${seed}return identity(); }`, `fn result_limit() -> u32 { ${results} }`);
  return lines.join('\n');
}

export function makeOperator(key: string, ir: KernelOperator, cuts?: Cuts): Operator {
  const segmented = cuts !== undefined;
  const types = typesOf(ir, segmented);
  const words = wordsInAll(types);
  const nodes = [...ir.lift.nodes, ...ir.combine.nodes];
  const operator: Operator = {
    key: `${cuts} ${key}`,
    ir,
    segmented,
    words,
    storedWords: words - Number(cuts === 'within tiles'),
    bytes: types.length * (words > types.length ? 8 : 4),
    commutes: ir.commutative && !segmented,
    usesIndex: uses(ir.lift, 'index'),
    heavy:
      nodes.length > HEAVY_NODES ||
      words > HEAVY_WORDS ||
      ir.combine.nodes.filter((node) => node.type === 'f64' && 'args' in node).length > HEAVY_F64_NODES,
    text: (columns) => `${printState(ir, segmented)}\n${printColumns(operator, columns)}`,
  };
  return operator;
}

let operators: LruCache<string, Operator> | undefined;

export function operatorOf(kernel: FoldKernel): Operator {
  operators ??= new LruCache(CACHED_PIPELINES);
  const operator = operators.get(kernel.key) ?? makeOperator(kernel.key, withOrderedKeys(kernel.operator));
  operators.set(kernel.key, operator);
  return operator;
}

export function segmented(operator: Operator, cuts: Cuts): Operator {
  return makeOperator(operator.key, operator.ir, cuts);
}

/** A fold of `size` items that lie evenly apart, as a tree: its loads overlap, and its constants fold. */
export function batchCode(size: number): Code {
  const tree = (first: number, count: number): string =>
    count === 1
      ? `fetch(position + ${first}u * step, index + ${first}u * index_step)`
      : `combine(${tree(first, count / 2)}, ${tree(first + count / 2, count / 2)})`;
  return {
    key: `batch ${size}`,
    text: () => `const BATCH = ${size}u;
fn fetch_batch(position: u32, step: u32, index: u32, index_step: u32) -> State { return ${tree(0, size)}; }`,
  };
}
