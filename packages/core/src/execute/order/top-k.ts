// `topK`. One pass finds the best item of each block of neighbours. The `k` best items lie in the `k` best blocks, since
// an item of any other block is beaten by `k` others. So only the blocks' bests and those few blocks are ever sorted:
// about the root of `k` times the length each, whatever the data is.
import { bitsOf, loadedType } from '../../base/dtypes';
import type { Work } from '../../base/work';
import { type FoldKernel, type Geometry, NO_INDEX } from '../../contract/plan';
import { cachedFold } from '../../fusion/kernel';
import { allOnes, hasAbsent, plainSortKernel, type RankWords, rankWords, wordFor } from '../../fusion/ranks';
import { bitsNeeded } from '../../fusion/search';
import { buildFn } from '../../ir/build';
import { withOrderedKeys } from '../../ir/ordered-keys';
import * as t from '../../ir/term';
import type { KernelOperator } from '../../ir/types';
import { type Column, slice, sliceAll } from '../column';
import { launch } from '../launch';
import { divide, isFlat, linesIn, offsetsOf, writeLines } from '../lines';
import { fillColumn, gatherColumns, newColumn } from '../moves';
import { mapPass, type Table } from '../pass';
import { flat } from '../piece';
import type { Runner } from '../runner';
import { type Data, type Keys, keysInLines, keysOf, residentKeys } from './keys';
import { newWords, sortWords, type Words, wordsOfKeys } from './words';

/** With fewer items, or with blocks shorter than this, sorting everything takes fewer or cheaper passes. */
const FEWEST = { items: 2 ** 13, blockItems: 4 };

/** Blocks ignore the ends of lines. So a line has one block that starts before it, and one that others' items may win. */
const EDGE_BLOCKS = 2;

export interface TopK {
  /** How many results a line has. */
  readonly k: number;
  readonly smallest: boolean;
  /** The bits of each field for a place with no item. */
  readonly fills: readonly bigint[];
  readonly values: readonly Column[];
  readonly index: Column;
}

/** The blocks of `2 ** shift` items in which each line's results lie: `slots` a line, rising, then `count` for none. */
interface Blocks {
  readonly chosen: Column;
  readonly numbers: { readonly shift: number; readonly slots: number; readonly count: number };
}

const linesOf = (outer: number, length: number): Geometry<unknown> => ({ kind: 'axis', outer, length, inner: 1 });

/** The best float is that of `max` or `min`, where NaN wins too. So only it needs a rank, which saves half the steps. */
function bestFloat(float: 'f32' | 'f64', descending: boolean, of: RankWords['of']): KernelOperator {
  const word = wordFor(bitsOf(float));
  return withOrderedKeys({
    state: [float],
    identity: [descending ? -Infinity : Infinity],
    lift: buildFn([word], ([bits]) => [t.bitcast(bits!, float)]),
    combine: buildFn([float, float], ([left, right]) => [(descending ? t.max : t.min)(left!, right!)]),
    finish: buildFn([float], ([best]) => of([t.bitcast(best!, word)])),
    commutative: true,
  });
}

function leastRank({ key, bits, of }: RankWords, keys: Keys): FoldKernel {
  const inputs = keys.columns.map(({ storage }) => storage);
  return cachedFold(`least rank ${key} (${inputs})`, () => {
    const state = bits.map(wordFor);
    const [dtype] = keys.dtypes;
    if (inputs.length === 1 && !keys.skipNaN && (dtype === 'f32' || dtype === 'f64')) {
      return { inputs, outputs: state, operator: bestFloat(dtype, !!keys.descending, of) };
    }
    const combine = (both: t.Term[]): t.Term[] => {
      const [left, right] = [both.slice(0, state.length), both.slice(state.length)];
      if (state.length === 1) return [t.min(left[0]!, right[0]!)];
      const wins = left.reduceRight(
        (later, word, at) => t.select(t.eq(word, right[at]!), later, t.lt(word, right[at]!)),
        t.constant('bool', true),
      );
      return left.map((word, at) => t.select(wins, word, right[at]!));
    };
    const operator = {
      state,
      identity: bits.map((width) => (width > 32 ? 2n ** BigInt(width) - 1n : 2 ** width - 1)),
      lift: buildFn(inputs.map(loadedType), of),
      combine: buildFn([...state, ...state], combine),
      finish: buildFn(state, (words) => words),
      commutative: true,
    };
    return { inputs, outputs: state, operator };
  });
}

/** The first block that starts at `position` or later. */
function blockFrom(position: t.Term, shift: t.Term): t.Term {
  const block = t.shr(position, shift);
  return t.add(block, t.flag(t.ne(t.shl(block, shift), position)));
}

/** One result for each `size` neighbours. Rows are the faster way, but only a pool's work follows an active length. */
function* foldBlocks(runner: Runner, kernel: FoldKernel, keys: Keys, outputs: readonly Column[], size: number): Work {
  const { columns: inputs, activeLength } = keys;
  const [{ length }, results] = [inputs[0]!, outputs[0]!.length];
  if (activeLength) {
    const window = { size, stride: size, dilation: 1, before: 0, results, slack: -1 };
    return yield* launch(runner, {
      kind: 'pool',
      kernel,
      inputs,
      outputs,
      geometry: flat(length),
      window,
      activeLength,
    });
  }
  const whole = Math.floor(length / size);
  for (const [first, blocks, items] of [
    [0, whole, size],
    [whole, results - whole, length % size],
  ] as const) {
    yield* launch(runner, {
      kind: 'reduce',
      kernel,
      inputs: sliceAll(inputs, first * size, blocks * items),
      outputs: sliceAll(outputs, first, blocks),
      geometry: linesOf(blocks, items),
    });
  }
}

/** The best rank of each block, in the lines in which the blocks start. */
function* blockRanks(runner: Runner, keys: Keys, offsets: Column, shift: number): Work<Words> {
  const { geometry, activeLength } = keys;
  const ranks = rankWords(keys);
  const [size, { length }] = [2 ** shift, keys.columns[0]!];
  const count = Math.ceil(length / size);
  const columns = yield* newWords(runner, ranks.bits, count);
  yield* foldBlocks(runner, leastRank(ranks, keys), keys, columns, size);

  const words = { columns, bits: ranks.bits };
  const lines = linesIn(geometry);
  const isEven = geometry.kind === 'axis' && (lines === 1 || geometry.length % size === 0);
  if (isEven && !activeLength) return { ...words, geometry: linesOf(lines, count / lines) };
  const starts = yield* newColumn(runner, 'u32', offsets.length);
  const pass = { name: 'first blocks', inputs: [offsets], outputs: [starts], numbers: { shift } };
  yield* mapPass(runner, pass, ({ items: [offset], numbers }) => [blockFrom(offset!, numbers.shift)]);
  if (isFlat(geometry)) return { ...words, geometry: linesOf(1, count), activeLength: slice(starts, 1, 1) };
  return { ...words, geometry: { kind: 'segments', length: count, offsets: starts } };
}

function* chooseBlocks(runner: Runner, keys: Keys, offsets: Column, slots: number, shift: number): Work<Blocks> {
  const ranks = yield* blockRanks(runner, keys, offsets, shift);
  const [count, lines] = [ranks.columns[0]!.length, linesIn(keys.geometry)];
  const [order, chosen] = [yield* newColumn(runner, 'u32', count), yield* newColumn(runner, 'u32', lines * slots)];
  yield* sortWords(runner, ranks, order, 'indices');

  const numbers = { shift, slots, count };
  yield* mapPass(runner, { name: 'best blocks', tables: [offsets, order], outputs: [chosen], numbers }, (scope) => {
    const { shift, slots, count } = scope.numbers;
    const [offset, ranked] = scope.tables as [Table, Table];
    const [line, slot] = divide(scope.at, slots);
    const [first, end] = [blockFrom(offset(line), shift), blockFrom(offset(t.add(line, 1)), shift)];
    const [before, place] = [t.shr(offset(line), shift), t.add(first, t.sub(slot, 1))];
    const edge = t.select(t.lt(before, first), before, count);
    return [t.select(t.eq(slot, 0), edge, t.select(t.lt(place, end), t.add(first, ranked(place)), count))];
  });
  // In their input order, so that a stable sort of their items gives ties to the lowest index.
  const rising = { kernel: plainSortKernel('u32', 'none'), bits: bitsNeeded(count), geometry: linesOf(lines, slots) };
  yield* launch(runner, { kind: 'sort', ...rising, inputs: [chosen], outputs: [chosen] });
  return { chosen, numbers };
}

/** The position of a line's candidate, or `NO_INDEX`. Candidates start where the line does, so the gaps come last. */
function candidatePosition(
  chosen: Table,
  { shift, slots, count }: Record<keyof Blocks['numbers'], t.Term>,
  line: t.Term,
  begin: t.Term,
  candidate: t.Term,
): t.Term {
  const low = t.sub(t.shl(t.constant('u32', 1), shift), 1);
  const item = t.add(candidate, t.and(begin, low));
  const slot = t.shr(item, shift);
  const block = chosen(t.add(t.mul(line, slots), slot));
  return t.select(t.and(t.lt(slot, slots), t.lt(block, count)), t.or(t.shl(block, shift), t.and(item, low)), NO_INDEX);
}

function* candidateRanks(runner: Runner, keys: Keys, offsets: Column, { chosen, numbers }: Blocks): Work<Words> {
  const { key, bits, of } = rankWords(keys);
  const [lines, length] = [linesIn(keys.geometry), numbers.slots * 2 ** numbers.shift];
  const columns = yield* newWords(runner, bits, lines * length);
  yield* mapPass(
    runner,
    { name: `candidates ${key}`, tables: [offsets, chosen, ...keys.columns], outputs: columns, numbers },
    ({ at, tables: [offset, block, ...fields], numbers }) => {
      const [line, candidate] = divide(at, t.shl(numbers.slots, numbers.shift));
      const position = candidatePosition(block!, numbers, line, offset!(line), candidate);
      const exists = t.lt(position, offset!(t.add(line, 1)));
      return of(fields.map((field) => field(position))).map((word, at) => t.select(exists, word, allOnes(bits[at]!)));
    },
  );
  return { columns, bits, geometry: linesOf(lines, length) };
}

function* selectInLines(runner: Runner, keys: Keys, { k, fills, values, index }: TopK): Work {
  const { length } = keys.columns[0]!;
  const slots = k + EDGE_BLOCKS;
  const shift = Math.round(Math.log2(length / linesIn(keys.geometry) / slots) / 2);
  const offsets = yield* offsetsOf(runner, keys.geometry, keys.activeLength);
  const narrows = length >= FEWEST.items && 2 ** shift >= FEWEST.blockItems;
  const blocks = narrows ? yield* chooseBlocks(runner, keys, offsets, slots, shift) : undefined;
  const ranks = yield* blocks ? candidateRanks(runner, keys, offsets, blocks) : wordsOfKeys(runner, keys);
  const order = yield* newColumn(runner, 'u32', ranks.columns[0]!.length);
  const sorted = yield* sortWords(runner, ranks, order, 'indices');

  const positions = yield* newColumn(runner, 'u32', index.length);
  const absent = hasAbsent(keys) && ranks.bits[0]!;
  yield* mapPass(
    runner,
    {
      name: `best items ${absent} ${narrows}`,
      tables: [offsets, order, ...(blocks ? [blocks.chosen] : []), ...(absent ? [sorted] : [])],
      outputs: [index, positions],
      numbers: { k, shift: 0, slots: 0, count: 0, ...blocks?.numbers },
    },
    ({ at, tables: [offset, ranked, ...others], numbers }) => {
      const [line, place] = divide(at, numbers.k);
      const begin = offset!(line);
      const slot = t.add(narrows ? t.mul(line, t.shl(numbers.slots, numbers.shift)) : begin, place);
      const position = narrows
        ? candidatePosition(others[0]!, numbers, line, begin, ranked!(slot))
        : t.add(begin, ranked!(slot));
      const exists = t.lt(place, t.sub(offset!(t.add(line, 1)), begin));
      const present = absent ? t.and(exists, t.ne(others.at(-1)!(slot), allOnes(absent))) : exists;
      return [t.select(present, t.sub(position, begin), NO_INDEX), t.select(present, position, NO_INDEX)];
    },
  );
  yield* gatherColumns(runner, keys.columns.slice(0, values.length), positions, values, { fills });
}

export function* topK(runner: Runner, data: Data, job: TopK): Work {
  if (!job.index.length) return;
  const given = yield* keysOf(runner, data, 'topK');
  if (!given.columns[0]!.length) {
    for (const [field, column] of job.values.entries()) yield* fillColumn(runner, column, job.fills[field]!);
    return yield* fillColumn(runner, job.index, BigInt(NO_INDEX));
  }
  const keys = yield* residentKeys(runner, yield* keysInLines(runner, given));
  yield* writeLines(runner, [job.index, ...job.values], data.geometry, ([index, ...values]) =>
    selectInLines(runner, { ...keys, descending: !job.smallest, nanFirst: true }, { ...job, index: index!, values }),
  );
}
