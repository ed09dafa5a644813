// Reduce and scan with a short row in each lane.
import type { Axis } from '@upsweep/core/backend';
import type { FoldPlan } from '../codegen/operator';
import { readSizes } from '../codegen/tasks';
import { writeShortRows } from '../kernels/short-rows';
import { SHAPES } from '../tuning';
import { withTwin } from './cost';
import type { Launch, Range } from './launch';

export function planner(given: FoldPlan): Launch {
  const plan = withTwin(given);
  const { outer, length } = plan.geometry as Axis;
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
