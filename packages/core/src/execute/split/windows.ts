// Cuts a pool along its axis. Each piece brings all the items of its windows, so nothing is carried.
import type { Work } from '../../base/work';
import { sliceAll } from '../column';
import type { PoolPlan } from '../../contract/plan';
import { itemsUnder, spanOf } from '../../contract/windows';
import { unsupported } from '../../base/errors';
import { type Origin, shifted } from '../origin';
import { capacity } from '../piece';
import { runPiece } from '../launch';
import type { Runner } from '../runner';

/** Pieces of this many spans keep the share of items that are sent twice low. */
const SPANS_A_PIECE = 4;

export function* splitWindows(runner: Runner, task: PoolPlan<unknown>, origin: Origin): Work {
  const { limits } = runner.backend;
  const { outer, length, inner } = task.geometry;
  const { stride, before, results } = task.window;
  const span = spanOf(task.window);
  const most = capacity(task, limits, 0, true);
  const rows = Math.floor(Math.min(Math.max(capacity(task, limits), SPANS_A_PIECE * span * inner), most) / inner);
  // With less to spare than an eighth of a span, the time would grow with the window.
  if (rows < Math.min(length, span + (span >>> 3))) {
    throw unsupported(
      `A window that spans ${span * inner} items is too large for this device, which works on ${most} at a time. ` +
        'Use a smaller window, pool fewer columns in a call, or use the cuda or cpu backend.',
    );
  }
  const step = length <= rows ? rows : Math.floor((rows - span) / stride) + 1;

  for (let slab = 0; slab < outer; slab++) {
    for (let result = 0; result < results; result += step) {
      const count = Math.min(step, results - result);
      const firstTap = result * stride - before;
      const [begin, end] = itemsUnder(task.window, length, result, count);
      const piece: PoolPlan<unknown> = {
        ...task,
        inputs: sliceAll(task.inputs, (slab * length + begin) * inner, (end - begin) * inner),
        outputs: sliceAll(task.outputs, (slab * results + result) * inner, count * inner),
        geometry: { kind: 'axis', outer: 1, length: end - begin, inner },
        window: { ...task.window, before: begin - firstTap, results: count },
      };
      yield* runPiece(runner, piece, shifted(origin, { index: begin, result, outer: slab }));
      yield* runner.checkpoint((slab * length + end) * inner);
    }
  }
}
