// The exact sum, in integer limbs: WGSL may reorder float arithmetic, which would undo any compensation.
import { EXACT_SUM, type ExactSumPlan } from '@upsweep/core/backend';
import { itemCode } from '../codegen/functions';
import { type Backing, type Column, piecesOf, powerOfTwo, type Planner } from './planner';
import exactF32 from '../kernels/exact-f32.wgsl?raw';
import exactF64 from '../kernels/exact-f64.wgsl?raw';
import exactSumShader from '../kernels/exact-sum.wgsl?raw';
import { inputsOf } from './flow';
import { fill } from './words';

/**
 * `limbs` is how many a single value can reach, and `columns` how many copies of those fit 16 KiB. A 32-bit counter
 * holds `capacity` of the largest pieces.
 */
const FORMATS = {
  f32: { shader: exactF32, limbs: 17, columns: 128, capacity: 2 ** 8 },
  f64: { shader: exactF64, limbs: 131, columns: 16, capacity: 2 ** 11 },
} as const;

/** A short sum takes far longer to compile than to run. */
const BRIEF_BATCH = 4;

export function exactSum(planner: Planner, plan: ExactSumPlan<Backing>): void {
  const { length, type } = plan;
  const format = FORMATS[type];
  const tuning = planner.target.tuning.exact;
  const threads = planner.threads(Math.min(tuning.threads, FORMATS.f32.columns));
  const columns = Math.min(format.columns, threads);
  const wanted = Math.max(powerOfTwo(length / tuning.busyThreads), tuning.leastItems);
  const items = Math.min(wanted, (format.capacity * columns) / threads);
  const batch = length > planner.target.tuning.brief.items ? tuning.batch : Math.min(tuning.batch, BRIEF_BATCH);

  const result = plan.outputs[0]!;
  const limbs: Column = { buffer: result.buffer, storage: 'u32', offset: 2 * result.offset, length: 2 * result.length };
  fill(planner, limbs, 0);
  planner.launch({
    shaders: [format.shader, exactSumShader],
    code: [itemCode(plan.kernel)],
    threads,
    groups: Math.ceil(length / (threads * items)),
    follows: piecesOf(plan.activeLength, threads * items),
    constants: { LIMBS: format.limbs, COLUMNS: columns, BATCH: batch, FIRST_FLAG: EXACT_SUM[type].limbs },
    args: { length, items },
    reads: inputsOf(plan),
    atomics: { limbs },
  });
}
