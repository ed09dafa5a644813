// Windows over time: a dispatch for each level of a tree of totals, and one for the results.
import { countedByIndex, type TimePoolPlan } from '@upsweep/core/backend';
import { clockCode } from '../codegen/clock';
import { numbered } from '../codegen/functions';
import { operatorOf } from '../codegen/operator';
import levelShader from '../kernels/time/level.wgsl?raw';
import slideShader from '../kernels/time/slide.wgsl?raw';
import treeShader from '../kernels/time/tree.wgsl?raw';
import { inputsOf, launchFold, outputsOf } from './flow';
import { type Backing, piecesOf, type Planner } from './planner';
import { treeNodes } from './supports';

export function timePool(planner: Planner, plan: TimePoolPlan<Backing>): void {
  const { kernel, inputs, first, reach, holdsOwnTime, resamples } = plan;
  const operator = operatorOf(countedByIndex(kernel));
  const [{ length }, results] = [inputs[0]!, plan.outputs[0]!.length];
  const { timePool: tuning, serial } = planner.target.tuning;
  // States of `f64` are wide, and have to fit the cache as those of a serial slide do.
  const threads = planner.threads(operator.emulates ? serial.threads : tuning.threads);
  const tree = planner.scratch(treeNodes(length) * operator.storedWords);
  const shared = { threads, subgroups: false, rolled: true };

  for (let level = 1; 4 ** level <= length; level++) {
    launchFold(planner, operator, {
      ...shared,
      shaders: [treeShader, levelShader],
      groups: Math.ceil(Math.floor(length / 4 ** level) / threads),
      args: { length, level },
      reads: { ...numbered('in', inputs), totals_tree: tree },
      writes: { parts: tree },
    });
  }
  launchFold(planner, operator, {
    ...shared,
    shaders: [treeShader, slideShader],
    code: [clockCode(plan)],
    groups: Math.ceil(results / (threads * tuning.results)),
    follows: piecesOf(plan.activeLength, threads * tuning.results),
    constants: { RESULTS: tuning.results, HOLDS_OWN_TIME: holdsOwnTime, RESAMPLES: resamples },
    args: { length, first, results, reach_low: Number(reach & 0xffff_ffffn), reach_high: Number(reach >> 32n) },
    reads: { ...inputsOf(plan), totals_tree: tree },
    sink: outputsOf(plan),
  });
}
