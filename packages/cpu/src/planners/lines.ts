// Reduce and scan along lines. They are planned alike, and each has a kernel of its own.
import { type FoldPlan, packBytes } from '../codegen/operator';
import type { Func } from '../codegen/wasm/code';
import { carryStackBytes, slotBytesOf } from '../kernels/lines';
import { segmentSizes, type SegmentSizes } from '../kernels/parts/segments';
import { walkBytes } from '../kernels/parts/walk';
import { SHAPES } from '../tuning';
import { withTwin } from './cost';
import { carryPhase, countTiles, type Launch, type Pieces, type Planner, tilePieces } from './launch';
import { forLongLines, withBound } from './variants';

type WriteLines<Plan = FoldPlan> = (plan: Plan, sizes: SegmentSizes, checksWraps: boolean) => Func[];

export function alongLines<Plan extends FoldPlan>(write: WriteLines<Plan>): { planner: Planner<FoldPlan> } {
  return {
    planner(plan, length) {
      const { geometry, kernel } = plan;
      const isFlat = geometry.kind === 'axis' && geometry.outer === 1;
      const wrapping = plan.kind === 'scan' && isFlat && !plan.reverse && kernel.wrapping;
      if (wrapping) return planLines({ ...plan, kernel: withBound(wrapping) }, length, 'checked', write as WriteLines);
      if (plan.kind === 'scan' || geometry.kind !== 'axis' || geometry.length < SHAPES.longLine || kernel.hasty)
        return planLines(withTwin(plan), length, '', write as WriteLines);
      return planLines({ ...plan, kernel: forLongLines(kernel) }, length, 'long', write as WriteLines);
    },
  };
}

function planLines(plan: FoldPlan, lineLength: number, form: '' | 'checked' | 'long', write: WriteLines): Launch {
  const { geometry } = plan;
  const sizes = segmentSizes(geometry, lineLength);
  const { length } = sizes;
  const bytes = packBytes(plan.kernel);
  const isScan = plan.kind === 'scan';
  const tasks = countTiles(length);
  // Each item is read once by a reduce, in one phase or the other.
  const totals = { name: 'totals', tasks, taskItems: isScan ? SHAPES.tileItems : 1 };
  const results = { name: 'results', tasks, taskItems: ((isScan ? 2 * length : length) + 8 * sizes.segments) / tasks };
  return {
    variant: isScan
      ? `scan ${geometry.kind} ${plan.exclusive} ${plan.reverse} ${form}`
      : `reduce ${geometry.kind} ${form}`,
    write: () => write(plan, sizes, form === 'checked'),
    sizes,
    phases: tasks > 1 ? [totals, carryPhase(length), results] : [results],
    isChained: tasks > 1,
    sharedBytes: carryStackBytes(bytes),
    slotBytes: slotBytesOf(plan),
    threadBytes: Math.max(walkBytes(bytes, SHAPES.tileItems), isScan ? SHAPES.scanChain * bytes : 0),
    pieces: geometry.kind === 'axis' ? piecesOf(plan, sizes) : undefined,
  };
}

/** A tile of a reduce gives the totals of the rows that end in it. */
function piecesOf(plan: FoldPlan, { length, rowLength }: SegmentSizes): Pieces {
  if (plan.kind === 'scan') return tilePieces(length, true, plan.reverse);
  const { maxItems, inputs } = tilePieces(length, false);
  const rowAt = (position: number): number => Math.floor(position / rowLength);
  return { maxItems, inputs, outputs: (task) => [rowAt(inputs(task)[0]), rowAt(inputs(task)[1])] };
}
