// The exact sum: each tile makes its limbs, and one thread adds them up.
import type { ExactSumPlan } from '@upsweep/core/backend';
import { readSizes } from '../codegen/tasks';
import { binBytesOf, limbBytesOf, writeExactSum } from '../kernels/exact-sum';
import { carryPhase, type Launch, tilePhase, tilePieces } from './launch';

export function planner(plan: ExactSumPlan<unknown>, length: number): Launch {
  const sizes = { length };
  return {
    variant: 'exact',
    write: () => writeExactSum(plan, readSizes(sizes).length),
    sizes,
    phases: [tilePhase('totals', length), carryPhase(length)],
    sharedBytes: 0,
    slotBytes: limbBytesOf(plan.type),
    threadBytes: binBytesOf(plan.type),
    pieces: tilePieces(length, false),
  };
}
