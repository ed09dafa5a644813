// `group`: sorts the keys, counts the places where they change, and sends each count back to where its key was.
import { bitsOf, isFloat } from '../../base/dtypes';
import type { Work } from '../../base/work';
import { NO_INDEX } from '../../contract/plan';
import { allOnes, hasAbsent } from '../../fusion/ranks';
import * as t from '../../ir/term';
import { type Column, slice, sliceAll } from '../column';
import { fillColumn, gatherColumns, newColumn } from '../moves';
import { type Data, type Keys, keysOf, residentKeys } from '../order/keys';
import { sortWords, wordsOfKeys } from '../order/words';
import { foldPass, mapPass, scatterPass, selectPass } from '../pass';
import type { Runner } from '../runner';
import { inOrder } from './by-sorting';

interface Numbering {
  /** Writes the distinct keys, as far as there is room. */
  fetchKeys(room: readonly Column[]): Work;
}

/** What `marks` holds for each sorted item. Bit 0 counts the keys. */
const MARK = { repeated: 0, first: 1, absent: 2 };

/** The two zeros are one key, but would sort apart. */
function* withPlainZeros(runner: Runner, keys: Keys): Work<Keys> {
  const columns = [...keys.columns];
  for (const [field, dtype] of keys.dtypes.entries()) {
    if (!isFloat(dtype)) continue;
    const inputs = [columns[field]!];
    const outputs = yield* runner.scratch([inputs[0]!.storage], inputs[0]!.length);
    yield* mapPass(runner, { name: 'plain zeros', inputs, outputs }, ({ items: [bits] }) => [
      t.select(t.eq(bits!, 2 ** (bitsOf(dtype) - 1)), 0, bits!),
    ]);
    columns[field] = outputs[0]!;
  }
  return { ...keys, columns };
}

function* sortAndMark(runner: Runner, keys: Keys, order: Column, marks: Column): Work {
  const words = yield* wordsOfKeys(runner, keys);
  const sorted = [yield* sortWords(runner, words, order, 'positions')];
  if (words.columns.length > 1) {
    sorted.push(...(yield* inOrder(runner, (yield* wordsOfKeys(runner, keys)).columns.slice(1), order)));
  }
  const absent = hasAbsent(keys) && words.bits[0]!;
  const pass = { name: `first keys ${absent}`, tables: sorted, outputs: [marks], activeLength: keys.activeLength };
  yield* mapPass(runner, pass, ({ at, tables }) => {
    const isFirst = tables.reduce((any, word) => t.or(any, t.ne(word(at), word(t.sub(at, 1)))), t.eq(at, 0));
    return [absent ? t.select(t.eq(tables[0]!(at), allOnes(absent)), MARK.absent, t.flag(isFirst)) : t.flag(isFirst)];
  });
}

/** Writes each item's number to `groups`, and how many distinct keys there are to the cell `count`. */
export function* numberKeys(runner: Runner, data: Data, groups: Column, count: Column): Work<Numbering> {
  const { length } = groups;
  if (!length) {
    yield* fillColumn(runner, count, 0n);
    return { *fetchKeys() {} };
  }
  const keys = yield* withPlainZeros(
    runner,
    yield* residentKeys(runner, yield* keysOf(runner, data, 'Numbering keys')),
  );
  const { activeLength } = keys;
  const [order, marks] = [yield* newColumn(runner, 'u32', length), yield* newColumn(runner, 'u8', length)];
  yield* runner.scoped(() => sortAndMark(runner, keys, order, marks));

  const seen = yield* newColumn(runner, 'u32', length);
  const counting = { name: 'keys so far', kind: 'scan', inputs: [marks], outputs: [seen], activeLength } as const;
  yield* foldPass(runner, counting, ({ items: [mark] }) => [t.and(mark!, MARK.first)]);
  yield* scatterPass(
    runner,
    { name: 'numbers of keys', combine: 'store', inputs: [order, marks, seen], outputs: [groups], activeLength },
    ({ items: [place, mark, keys] }) => [place!, t.select(t.eq(mark!, MARK.absent), NO_INDEX, t.sub(keys!, 1))],
  );

  const firsts = seen;
  yield* selectPass(
    runner,
    { name: 'places of keys', inputs: [order, marks], outputs: [firsts], count, activeLength },
    ({ items: [place, mark] }) => [t.eq(mark!, MARK.first), place!],
  );
  return {
    fetchKeys(room) {
      const places = slice(firsts, 0, Math.min(length, ...room.map((output) => output.length)));
      const [fields, outputs] = [keys.columns.slice(0, room.length), sliceAll(room, 0, places.length)];
      return gatherColumns(runner, fields, places, outputs, { activeLength: runner.records ? count : undefined });
    },
  };
}
