// Reduce and scan down columns.
import type { Axis } from '@upsweep/core/backend';
import { type FoldPlan, packBytes, stackBytes } from '../codegen/operator';
import { LANES } from '../codegen/simd/pack';
import { ENTRY_STATES, writeStrips } from '../kernels/strips';
import { SHAPES } from '../tuning';
import { withTwin } from './cost';
import type { Launch } from './launch';

export function planner(given: FoldPlan): Launch {
  const plan = withTwin(given);
  const { outer, length, inner } = plan.geometry as Axis;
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
