// One result, or one bit, an item.
import type { MapPlan } from '@upsweep/core/backend';
import { itemCode } from '../codegen/functions';
import ballotShader from '../kernels/ballot.wgsl?raw';
import mapAxis from '../kernels/map-axis.wgsl?raw';
import mapSegments from '../kernels/map-segments.wgsl?raw';
import mapShader from '../kernels/map.wgsl?raw';
import offsetsShader from '../kernels/offsets.wgsl?raw';
import { ITEM_NODES } from '../tuning';
import { inputsOf, outputsOf, statusOf } from './flow';
import { type Backing, piecesOf, type Planner } from './planner';

function ballot(planner: Planner, plan: MapPlan<Backing>, length: number): void {
  const threads = planner.threads(planner.target.tuning.ballotThreads);
  const items = 32;
  const { buffer, offset } = plan.outputs[0]!;
  planner.launch({
    shaders: [ballotShader],
    code: [itemCode(plan.kernel, plan.broadcast)],
    threads,
    groups: Math.ceil(length / (threads * items)),
    follows: piecesOf(plan.activeLength, threads * items),
    subgroups: true,
    rolled: plan.kernel.item.nodes.length > ITEM_NODES.heavy,
    constants: { ITEMS: items },
    args: { length },
    reads: inputsOf(plan),
    writes: { bits: { buffer, storage: 'u32', offset: offset / 32, length: Math.ceil(length / 32) } },
    atomics: statusOf(plan),
  });
}

export function map(planner: Planner, plan: MapPlan<Backing>): void {
  const { geometry, kernel } = plan;
  const isAxis = geometry.kind === 'axis';
  const length = isAxis ? geometry.outer * geometry.length * geometry.inner : geometry.length;
  if (kernel.outputs[0] === 'bit') return ballot(planner, plan, length);

  const threads = planner.threads(planner.target.tuning.map.threads);
  const items = kernel.item.nodes.length > ITEM_NODES.heavy ? 1 : planner.target.tuning.map.items;
  planner.launch({
    shaders: isAxis ? [mapAxis, mapShader] : [offsetsShader, mapSegments, mapShader],
    code: [itemCode(kernel, plan.broadcast)],
    threads,
    groups: Math.ceil(length / (threads * items)),
    follows: piecesOf(plan.activeLength, threads * items),
    constants: { ITEMS: items, FLAT: geometry.length === length },
    args: isAxis
      ? { length, rows: geometry.length, inner: geometry.inner }
      : { length, segments: geometry.offsets.length - 1 },
    reads: { ...inputsOf(plan), ...(!isAxis && { offsets: geometry.offsets }) },
    ...outputsOf(plan),
  });
}
