// A reduce along lines, in the phases that lines.ts describes.
import { type ReducePlan, withSplitExtremes } from '@upsweep/core/backend';
import { assign, loadState, push, storeState } from '../codegen/operator';
import { phase, sharedScratch } from '../codegen/tasks';
import { type Func, local, when } from '../codegen/wasm/code';
import { SHAPES } from '../tuning';
import { Cuts, derived, type LineKernel, SLOT } from './lines';
import type { Part, SegmentSizes } from './parts/segments';
import { reduceMiddlingSegments, reduceShortSegments } from './parts/short-segments';

function writeLineReduce(plan: ReducePlan<unknown>, values: SegmentSizes): Func[] {
  const cuts = new Cuts(plan, values, false);
  const { operator, segments } = cuts;
  return [
    cuts.totalsPhase((part, outgoing) => storeState(outgoing, cuts.totalOf(part), SLOT.state)),
    cuts.carryPhase((crossings, _, outgoing) => {
      const total = push(operator, sharedScratch, crossings, loadState(operator, outgoing, SLOT.state));
      storeState(outgoing, total, SLOT.state);
    }),
    phase('results', (task) => {
      const tile = cuts.tile(task);
      const [first, next] = segments.around(tile);
      const crossing = local(task.select(first, -1));
      const reducePart = (part: Part): void => {
        const total = cuts.totalOf(part);
        when(part.segment.eq(crossing), () =>
          assign(total, operator.combine(loadState(operator, cuts.slot(task), SLOT.state), total)),
        );
        operator.output(part.segment, total, 1);
      };
      const { offsets } = segments;
      if (!offsets) return segments.forEachPresent(tile, first, next, reducePart);
      const areShort = local(next.sub(first).gt(tile.count.div(SHAPES.shortSegmentItems)));
      segments.forEachPresent(tile, first, next, reducePart, (segment, moved) =>
        when(segment.ne(crossing), () => {
          const stretch = [cuts.walk, offsets, tile, segment, local(next.sub(1))] as const;
          when(
            areShort,
            () => reduceShortSegments(...stretch),
            () => reduceMiddlingSegments(...stretch),
          );
          moved();
        }),
      );
    }),
  ];
}

const forLongLines = /* @__PURE__ */ derived(withSplitExtremes);

export const lineReduce: LineKernel<ReducePlan<unknown>> = {
  longLine: SHAPES.longLine,
  kernelFor: ({ kernel }, { isLong }) => (isLong ? forLongLines(kernel) : kernel),
  write: writeLineReduce,
};
