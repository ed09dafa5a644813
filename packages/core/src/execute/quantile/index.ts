// Folds by a quantile, for a backend that does not take them. Each kind of fold has its own way to select.
import type { Work } from '../../base/work';
import type { Pool2dPlan, ReducePlan } from '../../contract/plan';
import { wholeLine } from '../../contract/windows';
import type { Task } from '../column';
import { isFlat, linesIn } from '../lines';
import { needingRoom } from '../moves';
import { type Origin, START } from '../origin';
import type { Runner } from '../runner';
import { selectByDigits } from './digits';
import { type Fold, Job } from './job';
import { selectByNetwork } from './network';
import { selectInPrefixes, selectInWindows } from './ranges';
import { selectBySample } from './sample';
import { selectBySorting } from './sorted';
import { type Ranges, selectInRanges } from './wavelet';

const LIMITS = {
  /** The most items of a line or a 1-D window that go through a network. */
  network: 32,
  /** The fewest items a line for which counting digits is cheaper than sorting. */
  digits: 2 ** 15,
  /** The fewest items for which a sample saves more than its launches cost. */
  sample: 2 ** 20,
};

/** Longer keys are sampled. A GPU counts digits at the speed of memory, so it takes more of them than the host does. */
const COUNTED_BITS = { host: 8, gpu: 32 };

function* reduceLines(job: Job, { geometry, activeLength }: ReducePlan<unknown>): Work {
  if (geometry.kind === 'axis' && geometry.length <= LIMITS.network && !activeLength) {
    return yield* selectByNetwork(job, geometry, wholeLine(geometry.length));
  }
  if (job.length < LIMITS.digits * linesIn(geometry)) return yield* selectBySorting(job);
  const items = yield* job.items();
  const paysOff =
    job.length >= LIMITS.sample && job.code.bits > COUNTED_BITS[job.runner.backend.runOnHost ? 'host' : 'gpu'];
  yield* (paysOff && isFlat(geometry) && !activeLength ? selectBySample : selectByDigits)(job, items);
}

function poolPlanes(runner: Runner, task: Pool2dPlan<unknown>, origin: Origin): Work {
  const { outer, height, width, inner, vertical, horizontal } = task;
  const job = new Job(runner, { ...task, geometry: { kind: 'axis', outer, length: height * width, inner } }, origin);
  return selectByNetwork(job, { outer, length: width, inner }, horizontal, { height, vertical });
}

function select(runner: Runner, task: Task, origin: Origin): Work {
  if (task.kind === 'pool2d') return poolPlanes(runner, task, origin);
  const job = new Job(runner, task as Fold, origin);
  if (task.kind === 'scan') return selectInPrefixes(job, task);
  if (task.kind !== 'pool') return reduceLines(job, task as ReducePlan<unknown>);
  const { geometry, window } = task;
  return window.size <= LIMITS.network ? selectByNetwork(job, geometry, window) : selectInWindows(job, task);
}

export function lower(runner: Runner, task: Task, origin: Origin): Work {
  return needingRoom(
    'A quantile',
    task.inputs[0]!.length,
    runner.scoped(() => select(runner, task, origin)),
  );
}

/** A quantile of any range of the items for each result. There must be an item, and `inner` must be 1. */
export function quantilesOfRanges(runner: Runner, fold: Fold, ranges: Ranges): Work {
  return runner.scoped(function* () {
    const job = new Job(runner, { ...fold, activeLength: ranges.activeItems }, START);
    yield* selectInRanges(job, yield* job.storedKeys(), ranges, fold);
  });
}
