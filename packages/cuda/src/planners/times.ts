// Windows over time: a tree of totals, the edges of the tiles, and then one pass. See `slide-times.cu`.
import { countedByIndex, itemBytes, type TimePoolPlan } from '@upsweep/core/backend';
import type { Code } from '../codegen/code';
import type { Column, Launch, Memory } from './launch';
import { MOST_REGISTERS, type Planner } from './planner';
import { ceilDiv, clamp, floorOdd, slotBytes } from './sizes';

/** How many levels of the tree one launch makes. */
const LEVELS = 5;

/** A result holds its two edges beside its state. */
const resultBytes = (code: Code): number => code.fieldBytes + 8;

function shapeOf(
  { tuning }: Planner,
  code: Code,
  { tables }: TimePoolPlan<unknown>,
): Record<'ITEMS' | 'CAPACITY' | 'sharedBytes', number> {
  const { threads, threadBytes, maxItems, leaf, slack } = tuning.times;
  const ITEMS = floorOdd(clamp(threadBytes / resultBytes(code), 3, Math.min(maxItems, code.brief ? 3 : Infinity)));
  const CAPACITY = 4 * ceilDiv(threads * ITEMS * (1 + slack) + 2 * leaf, 4);
  const stretchBytes = Math.max(slotBytes([tables![0]!.storage], CAPACITY), slotBytes(code.inputs, CAPACITY));
  return { ITEMS, CAPACITY, sharedBytes: Math.max(2 * stretchBytes, slotBytes(code.outputs, threads * ITEMS)) };
}

export function timesSlide(planner: Planner, plan: TimePoolPlan<unknown>): boolean {
  const code = planner.codes.of(countedByIndex(plan.kernel));
  return itemBytes(plan.tables![0]!.storage) >= 4 && planner.fits(code, shapeOf(planner, code, plan).sharedBytes);
}

export function planTimes(planner: Planner, plan: TimePoolPlan<Memory>): Launch[] {
  const { threads, threadBytes, registers, leaf, maxSpread } = planner.tuning.times;
  const { first, reach, inputs, outputs, activeLength, status } = plan;
  const [times, lineBegins, lineEnds] = plan.tables as [Column, ...Column[]];
  const [{ length }, results] = [times, outputs[0]!.length];
  const code = planner.codes.of(countedByIndex(plan.kernel), length);
  const { ITEMS, CAPACITY, sharedBytes } = shapeOf(planner, code, plan);
  const [leaves, tiles] = [Math.floor(length / leaf), ceilDiv(results, threads * ITEMS)];
  const scratch = (bytes: number): Column => ({
    buffer: planner.reserve(bytes),
    storage: 'u8',
    offset: 0,
    length: bytes,
  });
  const [tree, splits] = [{ nodes: scratch((2 * leaves + 1) * code.stateBytes), leaves }, scratch(4 * (tiles + 1))];
  const [reachLow, reachHigh] = [Number(reach & 0xffff_ffffn), Number(reach >> 32n)];

  const launch = (helper: number, blocks: number, level = 0): Launch => ({
    variant: {
      code,
      skeleton: 'slideTimes',
      bounds: planner.bounds(
        code,
        threads,
        ITEMS * resultBytes(code) <= threadBytes ? registers : MOST_REGISTERS,
        true,
      ),
      constants: {
        ITEMS,
        CAPACITY,
        CAPACITY_BITS: Math.ceil(Math.log2(CAPACITY + 1)),
        PASS: ceilDiv(CAPACITY * itemBytes(times.storage), 16 * threads),
        LEAF: leaf,
        MAX_SPREAD: maxSpread,
        HOLDS_OWN_TIME: plan.holdsOwnTime,
        LINES: !!lineBegins,
      },
    },
    helper,
    blocks,
    job: { tree, times, lineBegins, lineEnds, splits, length, first, results, level, reachLow, reachHigh },
    columns: { inputs, outputs, activeLength, status },
  });
  const growths: Launch[] = [];
  for (let level = 0; leaves >= 2 ** level; level += LEVELS) {
    growths.push(launch(1, ceilDiv(leaves >>> level, threads), level));
  }
  return [...growths, launch(2, ceilDiv(tiles + 1, threads)), { ...launch(0, tiles), sharedBytes }];
}
