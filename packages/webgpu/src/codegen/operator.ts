// An operator as WGSL: its `State`, and the functions through which the skeletons meet it and their columns.
import {
  countingFields,
  type FoldKernel,
  type KernelOperator,
  LruCache,
  mayRound,
  outputTypes,
  roundingGroups,
  uses,
  withOrderedKeys,
} from '@upsweep/core/backend';
import type { Code, Columns } from '../planners/planner';
import { CACHED_PIPELINES, HEAVY } from '../tuning';
import { bitsOf, printFunction, STORED, wordsInAll } from './functions';
import { construct, fillWords, numberedField, pack, printState, typesOf, unpack } from './state';

export interface Operator extends Code {
  readonly ir: KernelOperator;
  /** Whether the last result of `finish` is a fault. */
  readonly raises: boolean;
  readonly segmented: boolean;
  readonly words: number;
  /** The words of a state in scratch memory, which has no cut unless segments can cross from tile to tile. */
  readonly storedWords: number;
  /** The size of a `State` in workgroup memory, padding included. */
  readonly bytes: number;
  readonly commutes: boolean;
  /** Whether the grouping of combines shows in the results. */
  readonly rounds: boolean;
  readonly usesIndex: boolean;
  /** Emulated arithmetic or a wide state makes so much code that unrolling gains nothing. */
  readonly heavy: boolean;
  /** Whether it meets so little data that the time to compile counts most. */
  readonly brief?: boolean;
  /** Whether its `combine` does `f64` arithmetic, which costs far more than moving the items. */
  readonly emulates: boolean;
}

type Cuts = 'within tiles' | 'across tiles';

/** Columns of these names hold states, and get `read_NAME(i)` or `write_NAME(i, state)`. */
const STATE_COLUMNS = {
  read: ['states', 'seeds', 'first_parts', 'tables', 'totals_tree'],
  write: ['sink', 'tile_totals', 'parts', 'tables'],
};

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

/** `emit` and its two halves, into the column `sink` or else `out0`, `out1`, ... Only a `wanted` result raises. */
function printSink({ ir, raises, storedWords }: Operator, columns: Columns): string {
  if (!columns.sink && !columns.out0) return '';
  const types = outputTypes(ir.finish).slice(0, raises ? -1 : undefined);
  const finish = 'finish(state: State, index: u32, wanted: bool) -> Words';
  const fields = ir.state.map((_, n) => `state.${numberedField(n)}`);
  const ending = (results: string[]): string =>
    `${raises ? `raise(select(0u, ${results.at(-1)}, wanted)); ` : ''}${pack(types, results)}`;
  const stores = unpack(types).map((result, n) => `store_out${n}(position, ${bitsOf(types[n]!, result)});`);
  return `const RESULT_WORDS = ${columns.sink ? storedWords : wordsInAll(types)}u;
fn store_result(position: u32, words: Words) { ${columns.sink ? 'write_sink(position, from_words(words));' : stores.join(' ')} }
${
  columns.sink
    ? `fn ${finish} { return to_words(state); }`
    : printFunction(finish, ir.finish, fields, ending, { ...STORED, counting: countingFields(ir) })
}
fn emit(position: u32, index: u32, state: State) { store_result(position, finish(state, index, true)); }`;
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

export function makeOperator(key: string, ir: KernelOperator, raises = false, cuts?: Cuts): Operator {
  const segmented = cuts !== undefined;
  const types = typesOf(ir, segmented);
  const words = wordsInAll(types);
  const nodes = [...ir.lift.nodes, ...ir.combine.nodes];
  const operator: Operator = {
    key: `${cuts} ${key}`,
    ir,
    raises,
    segmented,
    words,
    storedWords: words - Number(cuts === 'within tiles'),
    bytes: types.length * (words > types.length ? 8 : 4),
    commutes: ir.commutative && !segmented,
    rounds: roundingGroups(ir).length > 0,
    usesIndex: uses(ir.lift, 'index'),
    heavy:
      nodes.length > HEAVY.nodes ||
      words > HEAVY.words ||
      ir.combine.nodes.filter((node) => node.type === 'f64' && 'args' in node).length > HEAVY.f64Nodes,
    emulates: ir.combine.nodes.some((node) => node.type === 'f64' && mayRound(node)),
    text: (columns) => `${printState(ir, segmented, !columns.states)}\n${printColumns(operator, columns)}`,
  };
  return operator;
}

let operators: LruCache<string, Operator> | undefined;

function cached(key: string, make: () => Operator): Operator {
  operators ??= new LruCache(CACHED_PIPELINES);
  const operator = operators.get(key) ?? make();
  operators.set(key, operator);
  return operator;
}

export function operatorOf({ key, operator, raises }: FoldKernel): Operator {
  return cached(key, () => makeOperator(key, withOrderedKeys(operator), Boolean(raises)));
}

export function segmented({ key, ir, raises, heavy }: Operator, cuts: Cuts): Operator {
  const operator = cached(`${cuts} ${key}`, () => makeOperator(key, ir, raises, cuts));
  return heavy ? { ...operator, heavy } : operator;
}

/** A fold of `size` items that lie evenly apart: its loads overlap, and its constants fold. A tree, unless it `appends`. */
export function batchCode(size: number, appends: boolean): Code {
  const fold = (first: number, count: number): string => {
    if (count === 1) return `fetch(position + ${first}u * step, index + ${first}u * index_step)`;
    const left = appends ? count - 1 : count / 2;
    return `${appends ? 'append' : 'combine'}(${fold(first, left)}, ${fold(first + left, count - left)})`;
  };
  return {
    key: `batch ${size} ${appends}`,
    text: () => `const BATCH = ${size}u;
fn fetch_batch(position: u32, step: u32, index: u32, index_step: u32) -> State { return ${fold(0, size)}; }`,
  };
}
