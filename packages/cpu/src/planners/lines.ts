// Reduce and scan along lines. They are planned alike, and each has a kernel of its own.
import { type FoldPlan, packBytes } from '../codegen/operator';
import { carryStackBytes, type LineForm, type LineKernel, slotBytesOf } from '../kernels/lines';
import { segmentSizes, type SegmentSizes } from '../kernels/parts/segments';
import { walkBytes } from '../kernels/parts/walk';
import { SHAPES } from '../tuning';
import { twinOf } from './cost';
import { carryPhase, countTiles, type Launch, type Pieces, type Planner, tilePieces } from './launch';

export function alongLines<Plan extends FoldPlan>(lines: LineKernel<Plan>): { planner: Planner<Plan> } {
  return {
    planner(plan, length) {
      const { geometry, kernel } = plan;
      const isFlatScan = plan.kind === 'scan' && geometry.kind === 'axis' && geometry.outer === 1;
      const form = {
        checksWraps: isFlatScan && !plan.reverse && !!kernel.wrapping,
        isLong: geometry.kind === 'axis' && geometry.length >= lines.longLine,
      };
      const own = twinOf(kernel) ?? lines.kernelFor(plan, form);
      return planLines(own === kernel ? plan : { ...plan, kernel: own }, length, form, lines);
    },
  };
}

/** A number, since joining and hashing a string would take a tenth of a short call. */
function variantOf(plan: FoldPlan, { checksWraps, isLong }: LineForm): number {
  const ofScan = plan.kind === 'scan' ? 1 + 2 * +plan.exclusive + 4 * +plan.reverse + 8 * +checksWraps : 0;
  return ofScan + 16 * +isLong + 32 * +(plan.geometry.kind === 'axis');
}

function planLines(plan: FoldPlan, lineLength: number, form: LineForm, lines: LineKernel<FoldPlan>): Launch {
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
    variant: variantOf(plan, form),
    write: () => lines.write(plan, sizes, form),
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
