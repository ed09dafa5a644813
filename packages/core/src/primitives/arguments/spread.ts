import type { Work } from '../../base/work';
import type { Geometry, MapPlan } from '../../contract/plan';
import { type Column } from '../../execute/column';
import { launch } from '../../execute/launch';
import type { Runner } from '../../execute/runner';
import { copyKernel } from '../../fusion/per-item';
import type { Source } from './source';

/** The source's columns with one value an item, for the plans that cannot broadcast. */
export function* spreadColumns(runner: Runner, source: Source, geometry: Geometry<unknown>): Work<readonly Column[]> {
  const columns = [...source.columns];
  for (const [at, column] of source.columns.entries()) {
    if (!source.broadcast[at]) continue;
    const outputs = yield* runner.scratch([column.storage], source.length, source.host);
    const task: MapPlan<unknown> = {
      kind: 'map',
      kernel: copyKernel(column.storage),
      inputs: [column],
      outputs,
      geometry,
      broadcast: [true],
    };
    if (column.length) yield* launch(runner, task);
    columns[at] = outputs[0]!;
  }
  return columns;
}
