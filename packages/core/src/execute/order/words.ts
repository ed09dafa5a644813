// Sorts by ranks of any number of words: one stable sort a word, from the one that counts least.
import type { Work } from '../../base/work';
import { type Geometry, NO_INDEX } from '../../contract/plan';
import { plainSortKernel, rankWords, wordFor } from '../../fusion/ranks';
import { select, sub } from '../../ir/term';
import { type Column, retype, slice } from '../column';
import { launch } from '../launch';
import { isFlat, offsetsOf, segmentPass } from '../lines';
import { checkFits, fillPositions, gatherColumns, newColumn } from '../moves';
import { mapPass } from '../pass';
import type { Runner } from '../runner';
import type { Keys } from './keys';

/** Scratch columns, which sorting them uses up. The lines lie one after another. */
export interface Words {
  readonly columns: readonly Column[];
  readonly bits: readonly number[];
  readonly geometry: Geometry<unknown>;
  readonly activeLength?: Column | undefined;
}

/** Whether an order counts in the whole input, or in each line or segment. */
type Counting = 'positions' | 'indices';

export function* newWords(runner: Runner, bits: readonly number[], length: number): Work<Column[]> {
  checkFits(runner, 'Sorting by these keys', length, Math.max(...bits) > 32 ? 8 : 4);
  return yield* runner.scratch(bits.map(wordFor), length);
}

export function* wordsOfKeys(runner: Runner, keys: Keys): Work<Words> {
  const { columns: inputs, geometry, activeLength } = keys;
  const { key, bits, of } = rankWords(keys);
  const columns = yield* newWords(runner, bits, inputs[0]!.length);
  yield* mapPass(runner, { name: `ranks ${key}`, inputs, outputs: columns, activeLength }, ({ items }) => of(items));
  return { columns, bits, geometry, activeLength };
}

/** Writes the order to a device column, and gives the first word in that order. */
export function* sortWords(runner: Runner, words: Words, order: Column, counting: Counting): Work<Column> {
  const { columns, bits, geometry, activeLength } = words;
  const { length } = order;
  // Later words are fetched by position, which a plan's own index is only in flat data.
  const seeded = !isFlat(geometry) && (counting === 'positions' || columns.length > 1);
  if (seeded) yield* fillPositions(runner, order);
  const spare = columns.length > 1 && (yield* newColumn(runner, wordFor(Math.max(...bits.slice(0, -1))), length));

  let sorted = columns.at(-1)!;
  for (let word = columns.length - 1; word >= 0; word--) {
    const type = wordFor(bits[word]!);
    const isLater = spare && word < columns.length - 1;
    if (isLater) {
      sorted = slice(retype(spare, type), 0, length);
      yield* gatherColumns(runner, [columns[word]!], order, [sorted], { activeLength });
    }
    const rider = seeded || isLater ? 'values' : 'index';
    yield* launch(runner, {
      kind: 'sort',
      kernel: plainSortKernel(type, rider),
      bits: bits[word]!,
      inputs: rider === 'values' ? [sorted, order] : [sorted],
      outputs: [sorted, order],
      geometry,
      activeLength,
    });
  }

  if (seeded && counting === 'indices') {
    yield* segmentPass(
      runner,
      yield* offsetsOf(runner, geometry),
      { name: 'indices of positions', inputs: [order], outputs: [order] },
      ({ begin, inside }, { items: [position] }) => [select(inside, sub(position!, begin), NO_INDEX)],
    );
  }
  return sorted;
}

/** The order that sorts `keys`, whose lines lie one after another, in a new column. There must be an item and a line. */
export function* orderOf(runner: Runner, keys: Keys, counting: Counting = 'positions'): Work<Column> {
  const words = yield* wordsOfKeys(runner, keys);
  const order = yield* newColumn(runner, 'u32', keys.columns[0]!.length);
  yield* sortWords(runner, words, order, counting);
  return order;
}
