// How a kernel that loads straight into registers cuts its columns into runs of at most 16 bytes.
import { itemBytes } from '@upsweep/core/backend';
import type { Code } from '../codegen/code';
import type { Column } from './launch';
import type { Access } from '../codegen/unit';
import { floorPowerOfTwo } from './sizes';

export interface Runs {
  /** Items in a run. */
  readonly RUN: number;
  /** Runs that a thread loads at once. */
  readonly RUNS: number;
  /** How far item 0 lies past the start of a run. */
  readonly phase: number;
  readonly access: Access[];
}

/**
 * Runs are aligned with `leader`. Columns that are out of step with it are reached item by item. If it is
 * strided, neighbouring threads take neighbouring items.
 */
export function planRuns(
  code: Code,
  columns: readonly Column[],
  leader: Column | undefined,
  limits: { runs: number; items: number },
): Runs {
  const widest = Math.max(1, ...columns.map(({ storage, stride }) => (stride === 0 ? 0 : itemBytes(storage))));
  const bytes = Math.max(code.inputBytes, code.stateBytes / 4, widest);
  const items = floorPowerOfTwo(Math.min(limits.items, code.unroll, (32 * limits.runs) / bytes));
  const RUN = leader?.stride ? 1 : Math.min(16 / widest, items);
  const phase = (leader?.offset ?? 0) % RUN;
  return {
    RUN,
    RUNS: leader?.stride ? items : Math.min(limits.runs, items / RUN),
    phase,
    access: columns.map(({ offset }) => (offset % RUN === phase ? 'ALIGNED' : 'LOOSE')),
  };
}
