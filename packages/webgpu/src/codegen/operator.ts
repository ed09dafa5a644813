// An operator as WGSL: its `State`, and the functions through which the skeletons meet it and their columns.
import {
  type FoldKernel,
  type KernelOperator,
  LruCache,
  outputTypes,
  uses,
  type ValueType,
  withOrderedKeys,
} from '@upsweep/core/backend';
import type { Code, Columns } from '../program';
import { CACHED_PIPELINES } from '../tuning';
import { wgslDialect } from '../wgsl';
import { bitsOf, printFunction, printStruct, wordsIn } from './functions';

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

function fromBits(type: ValueType, word: (n: number) => string): string {
  return wordsIn(type) === 2 ? `vec2u(${word(0)}, ${word(1)})` : `bitcast<${type}>(${word(0)})`;
}

/** `State`, and all that the blocks need of it. */
export function printState(ir: KernelOperator, segmented: boolean): string {
  const types = typesOf(ir, segmented);
  const each = (field: (name: string, type: ValueType) => string): string =>
    `State(${types.map((type, n) => field(`s${n}`, type)).join(', ')})`;
  const words = types.flatMap((type, n) =>
    wordsIn(type) === 2 ? [`state.s${n}.x`, `state.s${n}.y`] : [bitsOf(type, `state.s${n}`)],
  );
  let next = 0;
  const identity = ir.state.map((type, n) => wgslDialect.constant(type, ir.identity[n]!));
  const own = fieldsOf('state', ir.state);
  return `${printStruct('State', 's', types)}
const STATE_WORDS = ${words.length}u;
fn identity() -> State { return ${construct(identity, segmented)}; }
${printFunction(
  'merge(left: State, right: State) -> State',
  ir.combine,
  [...fieldsOf('left', ir.state), ...fieldsOf('right', ir.state)],
  (results) => `return ${construct(results, segmented)};`,
)}
fn choose(condition: bool, yes: State, no: State) -> State { return ${each((s) => `select(no.${s}, yes.${s}, condition)`)}; }
fn is_cut(state: State) -> bool { return ${segmented ? `state.s${own.length} != 0u` : 'false'}; }
fn with_cut(state: State, cut: bool) -> State { return ${segmented ? `State(${own.join(', ')}, u32(cut))` : 'state'}; }
fn to_words(state: State) -> array<u32, STATE_WORDS> { return array(${words.join(', ')}); }
fn from_words(words: array<u32, STATE_WORDS>) -> State { return ${each((_, type) => fromBits(type, () => `words[${next++}]`))}; }
fn shuffle(state: State, source: u32) -> State {
  let words = to_words(state);
  return from_words(array(${words.map((_, w) => `shuffle_word(words[${w}], source)`).join(', ')}));
}`;
}

/** Columns of these names hold states, and get `read_NAME(i)` or `write_NAME(i, state)`. */
const STATE_COLUMNS = { read: ['states', 'seeds', 'first_parts'], write: ['sink', 'tile_totals', 'parts'] };

function printStateColumns({ words, storedWords }: Operator, columns: Columns): string[] {
  const each = (count: number, text: (place: string, w: number) => string): string[] =>
    Array.from({ length: count }, (_, w) => text(`${storedWords}u * i + ${w}u`, w));
  const reader = (name: string): string => {
    const loads = each(words, (place, w) => (w < storedWords ? `load_${name}(${place})` : '0u'));
    return `fn read_${name}(i: u32) -> State { return from_words(array(${loads.join(', ')})); }`;
  };
  const writer = (name: string): string => {
    const stores = each(storedWords, (place, w) => `store_${name}(${place}, to_words(state)[${w}]);`);
    return `fn write_${name}(i: u32, state: State) { ${stores.join(' ')} }`;
  };
  const isBound = (name: string): boolean => name in columns;
  return [...STATE_COLUMNS.read.filter(isBound).map(reader), ...STATE_COLUMNS.write.filter(isBound).map(writer)];
}

/**
 * `fetch` reads the column `states`, or lifts an item of `in0`, `in1`, ...; `emit` writes `sink`, or finishes into
 * `out0`, `out1`, ...; `seed` reads `seeds` if `args.seeded`; `result_limit` follows the column `active_results`.
 */
function printColumns(operator: Operator, columns: Columns): string {
  const { ir, segmented } = operator;
  const lines = printStateColumns(operator, columns);
  const fetch = 'fetch(position: u32, index: u32) -> State';
  if (columns.states) lines.push(`fn ${fetch} { return read_states(position); }`);
  else if (ir.lift.inputs.every((_, n) => `in${n}` in columns)) {
    const items = ir.lift.inputs.map((_, n) => `load_in${n}(position)`);
    lines.push(printFunction(fetch, ir.lift, items, (results) => `return ${construct(results, segmented)};`));
  }

  const emit = 'emit(position: u32, index: u32, state: State)';
  if (columns.sink) lines.push(`fn ${emit} { write_sink(position, state); }`);
  else if (columns.out0) {
    const types = outputTypes(ir.finish);
    const store = (result: string, n: number): string => `store_out${n}(position, ${bitsOf(types[n]!, result)});`;
    lines.push(printFunction(emit, ir.finish, fieldsOf('state', ir.state), (results) => results.map(store).join(' ')));
  }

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
  const words = types.reduce((sum, type) => sum + wordsIn(type), 0);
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
