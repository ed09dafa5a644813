// Reduce and scan: along lines, a short row in each lane, or down columns.
import type { Axis } from '@upsweep/core/backend';
import { type FoldPlan, packBytes, stackBytes } from '../codegen/operator';
import { LANES } from '../codegen/simd/pack';
import { readSizes } from '../codegen/tasks';
import { carryStackBytes, slotBytesOf, writeLineReduce, writeLineScan } from '../kernels/lines';
import { segmentSizes, type SegmentSizes } from '../kernels/parts/segments';
import { walkBytes } from '../kernels/parts/walk';
import { writeShortRows } from '../kernels/short-rows';
import { ENTRY_STATES, writeStrips } from '../kernels/strips';
import { SHAPES } from '../tuning';
import { twinOf } from './cost';
import { carryPhase, countTiles, type Launch, type Pieces, type Range, tilePhase, tilePieces } from './launch';

export function planner(given: FoldPlan, length: number): Launch {
  const { geometry, kernel } = given;
  const isFlat = geometry.kind === 'axis' && geometry.outer * geometry.inner === 1;
  if (given.kind === 'scan' && kernel.wrapping && isFlat && !given.reverse) {
    return planLines({ ...given, kernel: kernel.wrapping }, length, true);
  }
  const twin = twinOf(kernel);
  const plan = twin ? { ...given, kernel: twin } : given;
  if (geometry.kind === 'axis' && geometry.inner > 1) return planStrips(plan, geometry);
  if (geometry.kind === 'axis' && hasShortRows(geometry)) return planShortRows(plan, geometry);
  return planLines(plan, length);
}

function planLines(plan: FoldPlan, lineLength: number, checksWraps = false): Launch {
  const { geometry } = plan;
  const sizes = segmentSizes(geometry, lineLength);
  const { length } = sizes;
  const bytes = packBytes(plan.kernel);
  const isScan = plan.kind === 'scan';
  const tasks = countTiles(length);
  const results = { name: 'results', tasks, taskItems: ((isScan ? 2 * length : length) + 8 * sizes.segments) / tasks };
  return {
    variant: isScan
      ? `scan ${geometry.kind} ${plan.exclusive} ${plan.reverse} ${checksWraps}`
      : `reduce ${geometry.kind}`,
    write: () => (isScan ? writeLineScan(plan, sizes, checksWraps) : writeLineReduce(plan, sizes)),
    sizes,
    phases: tasks > 1 ? [tilePhase('totals', length), carryPhase(length), results] : [results],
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

function hasShortRows({ outer, length }: Axis): boolean {
  return outer >= LANES && length <= SHAPES.shortRowItems;
}

function planShortRows(plan: FoldPlan, { outer, length }: Axis): Launch {
  const sizes = { outer, length };
  const rangeOf =
    (rowItems: number) =>
    (task: number): Range => [
      task * SHAPES.shortRowTask * rowItems,
      Math.min(outer, (task + 1) * SHAPES.shortRowTask) * rowItems,
    ];
  return {
    variant: plan.kind === 'scan' ? `scan short ${plan.exclusive} ${plan.reverse}` : 'reduce short',
    write: () => [writeShortRows(plan, readSizes(sizes))],
    sizes,
    phases: [
      {
        name: 'results',
        tasks: Math.ceil(outer / SHAPES.shortRowTask),
        taskItems: Math.min(outer, SHAPES.shortRowTask) * (length + 8),
      },
    ],
    sharedBytes: 0,
    slotBytes: 0,
    threadBytes: 0,
    pieces: {
      maxItems: SHAPES.shortRowTask * length,
      inputs: rangeOf(length),
      outputs: rangeOf(plan.kind === 'scan' ? length : 1),
    },
  };
}

function planStrips(plan: FoldPlan, { outer, length, inner }: Axis): Launch {
  const bytes = packBytes(plan.kernel);
  const packs = Math.ceil(inner / LANES);
  const strips = Math.ceil(packs / Math.ceil(SHAPES.stripBytes / bytes));
  const stripPacks = Math.ceil(packs / strips);
  const groupRows = packs > SHAPES.narrowPacks ? SHAPES.stripRows : SHAPES.chain;
  const blockRows = Math.min(length, Math.ceil(SHAPES.blockItems / (stripPacks * LANES)), SHAPES.scanChain * groupRows);
  const blocks = Math.ceil(length / blockRows);
  const sizes = { length, inner, packs, stripPacks, strips, blockRows, blocks, groupRows };
  const taskItems = blockRows * stripPacks * LANES + 32;
  const isScan = plan.kind === 'scan';
  const results = { name: 'results', tasks: outer * strips * (isScan ? blocks : 1), taskItems };
  const carries = [
    { name: 'totals', tasks: outer * strips * (blocks - 1), taskItems },
    { name: 'carry', tasks: outer * packs, taskItems: blocks * LANES },
  ];
  return {
    variant: `${plan.kind} strips ${isScan && plan.exclusive} ${isScan && plan.reverse} ${length <= groupRows}`,
    write: () => writeStrips(plan, sizes),
    sizes,
    phases: blocks > 1 ? [...carries, results] : [results],
    sharedBytes: outer * (blocks - 1) * packs * 2 * bytes,
    slotBytes: 0,
    threadBytes: Math.max(stripPacks * ENTRY_STATES * bytes, stackBytes(bytes, blocks)),
  };
}
