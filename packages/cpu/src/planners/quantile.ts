// Rolling quantiles: a task for each tile of windows, as kernels/quantile.ts explains.
import type { PoolPlan } from '@upsweep/core/backend';
import { LANES } from '../codegen/simd/pack';
import { levelBytesFor, levelsFor } from '../kernels/parts/rank-set';
import { quantileBytes, writeQuantile } from '../kernels/quantile';
import { QUANTILE } from '../tuning';
import type { Launch } from './launch';
import { countResults, settled, windowPieces } from './windows';

export function planner(plan: PoolPlan<unknown>, length: number): Launch {
  const window = settled(plan.window);
  const { size, stride, before } = window;
  const { outer } = plan.geometry;
  const { windows, least, most } = QUANTILE.tile;
  const tileItems = Math.max(least, size, Math.min(most, windows * size));
  const taskResults = Math.min(window.results, Math.ceil(tileItems / stride));
  const items = Math.min(plan.geometry.length, (taskResults - 1) * stride + size);
  const room = LANES * Math.ceil(items / LANES + 1);
  const results = countResults(plan, length);
  const lineTasks = Math.ceil(results / taskResults);
  const sizes = {
    length,
    results,
    size,
    stride,
    before,
    taskResults,
    lineTasks,
    room,
    levelBytes: levelBytesFor(room),
  };
  return {
    variant: `quantile ${levelsFor(room)}`,
    write: () => [writeQuantile(plan, sizes)],
    sizes,
    phases: [{ name: 'results', tasks: outer * lineTasks, taskItems: Math.max(items, taskResults) }],
    sharedBytes: 0,
    slotBytes: 0,
    threadBytes: quantileBytes(plan, room),
    pieces: outer === 1 ? windowPieces(window, length, taskResults, 0) : undefined,
  };
}
