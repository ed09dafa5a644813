// `searchSorted`: a check that no item falls, then a binary search for each needle.
import { type DType, isFloat, itemBytes, widened } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import type { Work } from '../../base/work';
import { checkKernel, faultAt, indexOfFault } from '../../fusion/faults';
import { searchSteps, searchTerm } from '../../fusion/search';
import { decode } from '../../ir/storage';
import { and, isNaN, lt, not, or } from '../../ir/term';
import { type Column, slice } from '../column';
import { checkFits, fillColumn, resident } from '../moves';
import { mapPass } from '../pass';
import type { Runner } from '../runner';
import { verify } from '../verify';

interface Typed {
  readonly column: Column;
  readonly dtype: DType;
}

export interface Search {
  readonly sorted: Typed;
  readonly needles: Typed;
  readonly right: boolean;
  readonly assumeSorted: boolean;
  readonly output: Column;
  readonly activeLength: Column | undefined;
}

const falls = (code: number): Error =>
  invalid(
    `sorted[${indexOfFault(code) + 1}] is below the item before it, but searchSorted needs rising items, ` +
      'with any NaN last. Use sort() first.',
  );

function* checkOrder(runner: Runner, column: Column, dtype: DType): Work {
  const pairs = column.length - 1;
  if (pairs < 1) return;
  const kernel = checkKernel(`sorted ${dtype}`, () => ({
    inputs: [column.storage, column.storage],
    raises: falls,
    code(items) {
      const [before, after] = [decode(dtype, items[0]!), decode(dtype, items[1]!)];
      const isLess = lt(after, before);
      return faultAt(isFloat(dtype) ? or(isLess, and(isNaN(before), not(isNaN(after)))) : isLess);
    },
  }));
  yield* verify(runner, kernel, [slice(column, 0, pairs), slice(column, 1, pairs)]);
}

export function* searchSorted(
  runner: Runner,
  { sorted, needles, right, assumeSorted, output, activeLength }: Search,
): Work {
  const { length, storage } = sorted.column;
  if (!length) return yield* fillColumn(runner, output, 0n, activeLength);
  checkFits(runner, 'The haystack of searchSorted', length, itemBytes(storage));
  const staysOnHost = !!runner.backend.runOnHost && needles.column.host;
  const haystack = staysOnHost ? sorted.column : yield* resident(runner, sorted.column);
  if (!assumeSorted) yield* checkOrder(runner, haystack, sorted.dtype);
  const steps = searchSteps(length);
  yield* mapPass(
    runner,
    {
      name: `search ${sorted.dtype} ${needles.dtype} ${right} ${steps}`,
      inputs: [needles.column],
      tables: [haystack],
      outputs: [output],
      numbers: { length },
      activeLength,
    },
    ({ items: [needle], tables: [items], numbers }) => [
      searchTerm(
        (place) => decode(sorted.dtype, items!(place)),
        { type: widened(sorted.dtype), length: numbers.length, steps },
        decode(needles.dtype, needle!),
        right,
      ),
    ],
  );
}
