// A 2-D min or max of bytes whose cells are whole words, as RGBA pixels are. A lane then holds four channels.
import { type Fn, loneOperation, type Pool2dPlan, isStrided } from '@upsweep/core/backend';
import type { Launch, Range } from './launch';
import { planPlanes } from './planes';

const CHANNELS = 4;

const handsOn = ({ nodes, outputs }: Fn): boolean => outputs.length === 1 && nodes[outputs[0]!]!.op === 'input';

/** Gives nothing for any other plan. */
export function planPixels(plan: Pool2dPlan<unknown>): Launch | undefined {
  const { kernel, inner, inputs, outputs } = plan;
  const { operator } = kernel;
  const op = loneOperation(operator, 0);
  const isOfBytes =
    [...kernel.inputs, ...kernel.outputs].join() === 'u8,u8' && ![...inputs, ...outputs].some(isStrided);
  if (!isOfBytes || inner % CHANNELS || (op !== 'min' && op !== 'max')) return undefined;
  if (!handsOn(operator.lift) || !handsOn(operator.finish)) return undefined;

  const identity = [Math.imul(Math.min(operator.identity[0] as number, 255), 0x0101_0101) >>> 0];
  const words = { ...kernel, inputs: ['u32'], outputs: ['u32'], operator: { ...operator, identity } } as const;
  const launch = planPlanes({ ...plan, kernel: words, inner: inner / CHANNELS }, `i8x16.${op}_u`);
  const { maxItems, inputs: inputsOf, outputs: outputsOf } = launch.pieces!;
  const inBytes = ([from, to]: Range): Range => [CHANNELS * from, CHANNELS * to];
  return {
    ...launch,
    variant: `pixels ${launch.variant}`,
    pieces: {
      maxItems: CHANNELS * maxItems,
      itemsALane: CHANNELS,
      inputs: (task) => inBytes(inputsOf(task)),
      outputs: (task) => inBytes(outputsOf!(task)),
    },
  };
}
