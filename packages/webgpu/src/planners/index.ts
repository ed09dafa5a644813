// Turns a plan into dispatches.
import { itemBytes, type Plan, type PoolPlan } from '@upsweep/core/backend';
import { coverColumns, rangeOf } from '../codegen/bindings';
import { type Operator, operatorOf } from '../codegen/operator';
import { type Column, Planner, type Target } from './planner';
import { exactSum } from './exact-sum';
import { inputsOf, type Backing, outputsOf, type Sink, type Source } from './flow';
import { direct, fold, wholeLine } from './fold';
import { find, map, select } from './items';
import { pool } from './pool';
import { reduceTiles, scan } from './scan';
import { reduceSegments, scanSegments } from './segments';
import { copy } from './words';

/** Neighbouring views of a written buffer share a binding. Where they are too long for one, the inputs are copied. */
function separateInputs(planner: Planner, plan: Plan<Backing>): Plan<Backing> {
  const { inputs, outputs } = plan;
  const isWritten = (column: Column): boolean => outputs.some((output) => output.buffer === column.buffer);
  if (!inputs.some(isWritten) || coverColumns([...inputs, ...outputs], isWritten, planner.target.limits)) return plan;
  const moved = inputs.map((input) => {
    if (!isWritten(input)) return input;
    const { start, end } = rangeOf(input, 8);
    const words = copy(planner, { ...input, storage: 'u32', offset: start / 4, length: (end - start) / 4 });
    return {
      ...input,
      buffer: undefined,
      offset: input.offset + (4 * words.offset - start) / itemBytes(input.storage),
    };
  });
  return { ...plan, inputs: moved };
}

function reduce(planner: Planner, operator: Operator, source: Source, sink: Sink): void {
  const { direct: tiny, wideColumns, rolled } = planner.target.tuning;
  if (!rolled && source.length <= tiny.taps && source.outer * source.inner > 1) {
    return direct(planner, operator, source, wholeLine(source.length), sink);
  }
  // Items that must stay in order are coalesced by way of workgroup memory, unless the columns see to it.
  const totals = (!operator.commutes && source.inner < wideColumns && reduceTiles(planner, operator, source)) || source;
  fold(planner, operator, totals, wholeLine(totals.length), sink);
}

/** A pool's outputs, and what it takes to work out how many of them an active length leaves. */
function poolOutputs(plan: PoolPlan<Backing>): Sink {
  if (!plan.activeLength) return outputsOf(plan);
  const { slack, stride } = plan.window;
  return {
    ...outputsOf(plan),
    reads: { active_results: plan.activeLength },
    args: {
      capacity: plan.geometry.length,
      slack: Math.max(slack, 0),
      shortfall: Math.max(-slack, 0),
      result_stride: stride,
    },
  };
}

function addPlan(planner: Planner, plan: Plan<Backing>): void {
  if (plan.kind === 'map') return map(planner, plan);
  if (plan.kind === 'select') return select(planner, plan);
  if (plan.kind === 'find') return find(planner, plan);
  if (plan.kind === 'exactSum') return exactSum(planner, plan);

  const operator = operatorOf(plan.kernel);
  const reads = inputsOf(plan);
  const sink = outputsOf(plan);
  if (plan.kind === 'pool') return pool(planner, operator, { ...plan.geometry, reads }, plan.window, poolOutputs(plan));
  if (plan.kind === 'pool2d') {
    const { outer, height, width, inner, horizontal, vertical } = plan;
    return direct(planner, operator, { outer, length: width, inner, reads }, horizontal, sink, { ...vertical, height });
  }
  const { geometry } = plan;
  if (geometry.kind === 'segments') {
    if (plan.kind === 'scan') return scanSegments(planner, operator, geometry, reads, sink, plan);
    return reduceSegments(planner, operator, geometry, reads, sink);
  }
  if (plan.kind === 'scan') return scan(planner, operator, { ...geometry, reads }, sink, plan);
  reduce(planner, operator, { ...geometry, reads }, sink);
}

export function planLaunches(plan: Plan<GPUBuffer>, target: Target): Planner {
  const planner = new Planner(target);
  addPlan(planner, separateInputs(planner, plan));
  return planner;
}
