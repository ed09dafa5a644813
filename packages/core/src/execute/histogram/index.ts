// `histogram`: each item finds its bin, and adds 1 or its weight there.
import { widened } from '../../base/dtypes';
import { wait, type Work } from '../../base/work';
import { type FoldKernel, NO_INDEX } from '../../contract/plan';
import { type Items, itemsKey, readItems } from '../../fusion/items';
import { and, constant, select, type Term } from '../../ir/term';
import { type Column, hostBytes } from '../column';
import { reduceGroups } from '../groups/reduce';
import { copyColumn, fillColumn, newColumn } from '../moves';
import { mapPass, scatterPass, type Scope } from '../pass';
import type { Runner } from '../runner';
import { binning } from './binning';
import { edgesAround, finiteExtent } from './extent';

export interface Histogram {
  readonly items: Items;
  /** The source's columns, then the mask. */
  readonly inputs: readonly Column[];
  readonly callWords: number;
  readonly activeLength: Column | undefined;
  /** Without them, they span the items. */
  readonly edges: Float64Array | undefined;
  readonly weights: { readonly kernel: FoldKernel; readonly inputs: readonly Column[] } | undefined;
  /** One result a bin. */
  readonly output: Column;
}

/** A step cannot copy from the host while it runs, so its table is written once, now. */
function* lasting(runner: Runner, table: Column): Work<Column> {
  if (!runner.records) return table;
  const column = yield* newColumn(runner, table.storage, table.length);
  yield* wait(runner.backend.write(column.buffer, 0, hostBytes(table)));
  return column;
}

/** Gives the edges. */
export function* histogram(runner: Runner, job: Histogram): Work<Float64Array> {
  const { items, inputs, callWords, activeLength, weights, output } = job;
  const edges = job.edges ?? edgesAround(yield* finiteExtent(runner, items, inputs, activeLength), output.length);
  const { name, numbers, thresholds, binOf } = binning(edges, widened(items.layout.dtypes[0]!));
  const tables = thresholds && [yield* lasting(runner, thresholds)];
  const pass = { name: `${name} ${itemsKey(items)}`, inputs, tables, numbers, callWords, activeLength };
  const place = (scope: Scope<keyof typeof numbers>): Term => {
    const { values, present } = readItems(items, scope.items);
    const { bin, inside } = binOf(values[0]!, scope);
    return select(present ? and(present, inside) : inside, bin, NO_INDEX);
  };
  const onHost = inputs.every(({ host }) => host);

  if (weights) {
    const [column] = (yield* runner.between(['u32'], inputs[0]!.length, onHost)) as [Column];
    yield* mapPass(runner, { ...pass, name: `find ${pass.name}`, outputs: [column] }, (scope) => [place(scope)]);
    yield* reduceGroups(runner, { column, count: output.length }, { ...weights, outputs: [output], activeLength });
    return edges;
  }
  const isDirect = !output.host || (onHost && !!runner.backend.runOnHost);
  const counts = isDirect ? output : yield* newColumn(runner, 'u32', output.length);
  yield* fillColumn(runner, counts, 0n);
  yield* scatterPass(runner, { ...pass, combine: 'add', outputs: [counts] }, (scope) => [
    place(scope),
    constant('u32', 1),
  ]);
  if (!isDirect) yield* copyColumn(runner, counts, output);
  return edges;
}
