// `gather`: one map a column, which loads each item from its place.
import { type DType, itemBytes } from '../../base/dtypes';
import type { Work } from '../../base/work';
import { type Axis, NO_INDEX } from '../../contract/plan';
import { missingFill } from '../../fusion/fill';
import { add, eq, mul, select } from '../../ir/term';
import type { Column } from '../column';
import { divide, isFlat } from '../lines';
import { asBits, bitsFor, checkFits } from '../moves';
import { mapPass } from '../pass';
import type { Runner } from '../runner';
import { type Indices, NO_FILL, outOfRange, rangeFault, reachOf } from './indices';

export interface Gather {
  readonly columns: readonly Column[];
  readonly dtypes: readonly DType[];
  readonly axis: Axis;
  readonly indices: Indices;
  /** The bits for an index that is "none". Where there are none, such an index is a fault. */
  readonly fills: readonly (bigint | undefined)[];
  readonly outputs: readonly Column[];
  readonly activeLength: Column | undefined;
}

export function* gather(runner: Runner, job: Gather): Work {
  const { columns, dtypes, axis, indices, fills, outputs, activeLength } = job;
  const slices = !isFlat(axis);
  const { length, inner } = axis;
  const raises = (code: number): Error =>
    code === NO_FILL
      ? missingFill('One of indices names no item', dtypes[fills.indexOf(undefined)]!)
      : outOfRange(indices, code, length, slices ? 'this axis of x' : 'x');

  for (const column of columns) checkFits(runner, 'The source of gather', column.length, itemBytes(column.storage));
  for (const [field, column] of columns.entries()) {
    const fill = fills[field];
    yield* mapPass(
      runner,
      {
        name: 'checked gather',
        inputs: slices ? [] : [indices.column],
        tables: slices ? [asBits(column), indices.column] : [asBits(column)],
        outputs: [asBits(outputs[field]!)],
        numbers: {
          fill: bitsFor(column, fill ?? 0n),
          noneFault: fill === undefined ? NO_FILL : 0,
          reach: reachOf(indices, length),
          count: indices.column.length,
          length,
          inner,
        },
        activeLength,
        raises,
      },
      ({ items, at, tables: [source, listed], numbers }) => {
        const [row, offset] = divide(at, numbers.inner);
        const [slab, slot] = divide(row, numbers.count);
        const index = listed ? listed(slot) : items[0]!;
        const place = listed ? add(mul(add(mul(slab, numbers.length), index), numbers.inner), offset) : index;
        const none = eq(index, NO_INDEX);
        return [
          select(none, numbers.fill, source!(place)),
          select(none, numbers.noneFault, rangeFault(index, numbers.reach)),
        ];
      },
    );
  }
}
