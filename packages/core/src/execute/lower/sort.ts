// A `sort` plan for a backend that does not take it. Lines and segments become two flat sorts, which the backend may
// take after all. A flat sort becomes a stable split for each bit, which needs only the base set.
import type { Work } from '../../base/work';
import { NO_INDEX, type SortPlan } from '../../contract/plan';
import { plainSortKernel } from '../../fusion/ranks';
import { bitsNeeded } from '../../fusion/search';
import { cachedItem } from '../../fusion/kernel';
import { inline } from '../../ir/build';
import { add, and, convert, div, eq, lt, mul, select, shr, sub } from '../../ir/term';
import type { Column, Task } from '../column';
import { launch } from '../launch';
import { isFlat, linesIn, segmentNumbers } from '../lines';
import { copyColumn, fillPositions, gatherColumns, newColumn, resident } from '../moves';
import { mapPass, selectPass } from '../pass';
import { flat } from '../piece';
import type { Runner } from '../runner';

type Sort = SortPlan<unknown>;

function* copyAll(runner: Runner, from: readonly Column[], to: readonly Column[], activeLength?: Column): Work {
  for (const [field, column] of from.entries()) yield* copyColumn(runner, column, to[field]!, activeLength);
}

function* splitByBits(runner: Runner, { kernel, inputs, outputs, geometry, bits, activeLength }: Sort): Work {
  let from = yield* runner.scratch(kernel.outputs, geometry.length);
  let to = yield* runner.scratch(kernel.outputs, geometry.length);
  const [zeros, all] = [yield* runner.cell(), yield* runner.cell()];
  yield* copyAll(runner, inputs, from);
  if (outputs.length > inputs.length) yield* fillPositions(runner, from[1]!);

  for (let bit = 0; bit < bits; bit++) {
    for (const wanted of [0, 1]) {
      const pass = { name: `split by ${kernel.key}`, inputs: from, outputs: to, activeLength };
      const cells = wanted ? { start: zeros, count: all } : { count: zeros };
      yield* selectPass(
        runner,
        { ...pass, ...cells, numbers: { bit, wanted }, callWords: kernel.paramWords },
        ({ items, numbers }) => {
          const rank = inline(kernel.item, items)[0]!;
          const shifted = shr(rank, convert(numbers.bit, rank.type as 'u32' | 'u64'));
          return [eq(and(convert(shifted, 'u32'), 1), numbers.wanted), ...items];
        },
      );
    }
    [from, to] = [to, from];
  }
  yield* copyAll(runner, from, outputs, activeLength);
}

/** Sorts all the keys as one line, and then stably by the line that each came from. */
function* sortTwice(runner: Runner, { kernel, inputs, outputs, geometry, bits }: Sort): Work {
  const { length } = inputs[0]!;
  const sources = yield* runner.resident(inputs);
  const results = yield* runner.scratch(kernel.outputs, length);
  const [order, lines] = (yield* runner.scratch(['u32', 'u32'], length)) as [Column, Column];
  const segments = geometry.kind === 'segments' && [
    yield* segmentNumbers(runner, geometry),
    yield* resident(runner, geometry.offsets),
  ];
  const shared = { kind: 'sort', geometry: flat(length) } as const;
  const numbers = { length: geometry.length, count: linesIn(geometry) };

  const withIndex = cachedItem(`with index ${kernel.key}`, () => ({
    inputs: [kernel.inputs[0]!],
    outputs: [kernel.inputs[0]!, 'u32'],
    item: (keys) => inline(kernel.item, keys),
  }));
  yield* launch(runner, { ...shared, kernel: withIndex, bits, inputs: [sources[0]!], outputs: [results[0]!, order] });

  // Line 0 holds the items before the first segment.
  yield* mapPass(
    runner,
    { name: 'lines of places', inputs: [order], tables: segments ? [segments[0]!] : [], outputs: [lines], numbers },
    ({ items: [place], tables: [segment], numbers }) => [
      add(segment ? segment(place!) : div(place!, numbers.length), 1),
    ],
  );
  const pairs = [lines, order];
  const byLine = { kernel: plainSortKernel('u32', 'values'), bits: bitsNeeded(numbers.count + 1) };
  yield* launch(runner, { ...shared, ...byLine, inputs: pairs, outputs: pairs });

  const index = outputs.length > inputs.length ? results[1]! : yield* newColumn(runner, 'u32', length);
  yield* mapPass(
    runner,
    {
      name: 'places in lines',
      inputs: pairs,
      tables: segments ? [segments[1]!] : [],
      outputs: [order, index],
      numbers,
    },
    ({ items: [numbered, place], at, tables: [offsets], numbers }) => {
      const line = sub(numbered!, 1);
      const [inside, begin] = [lt(line, numbers.count), offsets ? offsets(line) : mul(line, numbers.length)];
      return [select(inside, place!, at), select(inside, sub(place!, begin), NO_INDEX)];
    },
  );
  yield* gatherColumns(runner, sources, order, results);
  yield* copyAll(runner, results, outputs);
}

/** The outputs are written last, so that a failure leaves an input that is sorted in place whole. */
export function lower(runner: Runner, task: Task): Work {
  const sort = task as Sort;
  return runner.scoped(() => (isFlat(sort.geometry) ? splitByBits(runner, sort) : sortTwice(runner, sort)));
}
