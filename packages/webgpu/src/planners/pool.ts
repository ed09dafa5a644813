// Pools along an axis, in time that does not grow with the window.
import { mostItems, type PoolPlan, startsOf, strandsOf, trimWindow } from '@upsweep/core/backend';
import type { Operator } from '../codegen/operator';
import { MOST_READS } from '../tuning';
import { direct } from './direct';
import { inputsOf, operatorFor, outputsOf, type Sink, type Source, stage } from './flow';
import { fold, type Windows } from './fold';
import { type Backing, type Column, type Demand, piecesOf, type Planner } from './planner';
import { poolLine } from './pool-line';
import { totalRuns } from './runs';
import { type SeedsFor, slide } from './slide';
import { slideSerially } from './slide-serial';

/** A pool's outputs, and what it takes to work out how many of them an active length leaves. */
export function poolOutputs(plan: PoolPlan<Backing>): Sink {
  if (!plan.activeLength) return outputsOf(plan);
  const { slack, stride } = plan.window;
  return {
    ...outputsOf(plan),
    demand: piecesOf(plan.activeLength, stride, Math.max(slack + 1, 0)),
    reads: { active_results: plan.activeLength },
    args: {
      capacity: plan.geometry.length,
      slack: Math.max(slack, 0),
      shortfall: Math.max(-slack, 0),
      result_stride: stride,
    },
  };
}

export function poolAxis(planner: Planner, plan: PoolPlan<Backing>): void {
  pool(
    planner,
    operatorFor(planner, plan, plan.kernel),
    { ...plan.geometry, reads: inputsOf(plan) },
    plan.window,
    poolOutputs(plan),
  );
}

const isCostly = ({ heavy, emulates }: Operator): boolean => heavy || emulates;

function pool(planner: Planner, operator: Operator, source: Source, padded: Windows, sink: Sink): void {
  const { tuning } = planner.target;
  const windows = trimWindow(padded, source.length, startsOf(padded) + (padded.phases ?? 1) - 1);
  if (poolLine(planner, operator, source, windows, sink)) return;
  const { size, stride, results, phases = 1 } = windows;
  const reads = mostItems(windows, source.length) * results * phases;
  if (phases === 1 && size <= tuning.direct.taps) direct(planner, operator, source, windows, sink);
  else if (reads <= MOST_READS * (source.length + results * phases)) fold(planner, operator, source, windows, sink);
  else if (windows.phases !== undefined || stride > tuning.slideStride)
    poolBlocks(planner, operator, source, windows, sink);
  else {
    const seedsFor: SeedsFor = (rows, demand) => seedsOf(planner, operator, source, windows, rows, demand);
    const method = isCostly(operator) ? slideSerially : slide;
    method(planner, operator, { source, windows, sink, seedsFor });
  }
}

function seedsOf(
  planner: Planner,
  operator: Operator,
  source: Source,
  windows: Windows,
  rows: number,
  demand?: Demand,
): Column | null {
  const { size, dilation, before } = windows;
  if (size <= rows) return null;
  const span = startsOf(windows);
  const [phases, step] = [Math.min(dilation, span), rows * dilation];
  const results = Math.ceil(span / step);
  const seeds = stage(
    planner,
    operator,
    { outer: source.outer, length: results, inner: phases * source.inner },
    demand,
  );
  const between = { size: size - rows, stride: step, dilation, before: before - step, results, phases };
  pool(planner, operator, source, between, seeds.sink);
  return seeds.column;
}

/** Long strides: the items from one window's start to another's make a block, and a window is blocks and a rest. */
function poolBlocks(planner: Planner, operator: Operator, source: Source, windows: Windows, sink: Sink): void {
  const { size, stride, dilation, before, results, phases = 1 } = windows;
  const { step: blockSize, period: blockDilation } = strandsOf(windows);
  const blocks = Math.floor(size / blockSize);
  if (blocks < 2) return fold(planner, operator, source, windows, sink);

  // Only the blocks that hold data are worked out.
  const first = Math.max(Math.ceil((before - (blockSize - 1) * dilation - (phases - 1)) / stride), 0);
  const last = Math.min(Math.floor((before + source.length - 1) / stride), results - 1 + (blocks - 1) * blockDilation);
  const shape = { outer: source.outer, length: Math.max(last - first + 1, 1), inner: phases * source.inner };
  const totals = stage(planner, operator, shape, piecesOf(sink.demand, 1, (blocks - 1) * blockDilation));
  const block = { ...windows, size: blockSize, before: before - first * stride, results: shape.length };
  if (isCostly(operator) && dilation * phases === 1 && stride <= planner.target.tuning.serial.items) {
    const runs = { rows: stride, runs: shape.length, before: block.before, active: totals.sink.demand };
    totalRuns(planner, operator, source, totals.sink, runs);
  } else fold(planner, operator, source, block, totals.sink);

  const runs = { size: blocks, stride: 1, dilation: blockDilation, before: first, results };
  const rest = { ...windows, size: size - blocks * blockSize, before: before - blocks * blockSize * dilation };
  if (rest.size === 0) return pool(planner, operator, totals.source, runs, sink);
  const whole = stage(planner, operator, { ...shape, length: results }, sink.demand);
  pool(planner, operator, totals.source, runs, whole.sink);
  fold(planner, operator, source, rest, sink, whole.column);
}
