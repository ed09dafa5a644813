// Runs a task on copies of some of its columns.
import type { Work } from '../../base/work';
import { mapViews, viewsRead, viewsWritten } from '../../contract/views';
import { type Column, retype, slice, type Task, wholeItems } from '../column';
import type { Runner } from '../runner';

interface Detour {
  /** Whether a column is to be replaced by a copy. */
  readonly moves: (column: Column) => boolean;
  readonly copy: (runner: Runner, from: Column, to: Column, activeLength?: Column) => Work;
}

const FILLING_KINDS: readonly Task['kind'][] = ['map', 'reduce', 'scan', 'pool', 'pool2d'];

/** The copies of what is read share buffers, and so do those of what is written. */
export function throughScratch(runner: Runner, task: Task, { moves, copy }: Detour, run: (task: Task) => Work): Work {
  return runner.scoped(function* () {
    const written = [...new Set(viewsWritten(task))].filter(moves);
    const read = [...new Set(viewsRead(task))].filter((column) => moves(column) && !written.includes(column));
    const copies = new Map<Column, Column>();
    for (const columns of [read, written]) {
      const scratch = yield* runner.scratchLike(columns.map(wholeItems));
      columns.forEach((column, at) => copies.set(column, scratch[at]!));
    }

    const fillsOutputs = FILLING_KINDS.includes(task.kind) && !task.activeLength;
    for (const [column, scratch] of copies) {
      const isInput = task.inputs.includes(column);
      if (fillsOutputs && !isInput && task.outputs.includes(column)) continue;
      const mayEndEarly = isInput && column.storage !== 'bit' && !written.includes(column);
      yield* copy(runner, wholeItems(column), scratch, mayEndEarly ? task.activeLength : undefined);
    }
    yield* run(
      mapViews(task, (column) => {
        const scratch = copies.get(column);
        if (!scratch || column.storage !== 'bit') return scratch ?? column;
        return slice(retype(scratch, 'bit'), column.offset % 32, column.length);
      }),
    );
    for (const column of written) yield* copy(runner, copies.get(column)!, wholeItems(column));
  });
}
