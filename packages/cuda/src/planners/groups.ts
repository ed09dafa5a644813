// A reduce by unsorted groups: a table of states for each stretch of the items, and then a fold down those tables.
import { fromStates, type GroupsPlan, itemBytes, roundingGroups, toStates, wholeLine } from '@upsweep/core/backend';
import { planFold } from './fold';
import type { Launch, Memory } from './launch';
import type { Planner } from './planner';
import { ceilDiv, clamp, floorPowerOfTwo } from './sizes';

const WARP = 32;

/** A state and a count of its combines, for each group. */
function tableBytes(planner: Planner, { kernel, outputs }: GroupsPlan<unknown>): number {
  return outputs[0]!.length * (planner.codes.of(kernel).stateBytes + 1);
}

export function tableFits(planner: Planner, plan: GroupsPlan<unknown>): boolean {
  return tableBytes(planner, plan) <= planner.device.sharedBytesPerBlock * planner.tuning.groups.tableShare;
}

export function planGroups(planner: Planner, plan: GroupsPlan<Memory>): Launch[] {
  const { threadBytes, itemsPerGroup, rows, chain, busyWarps, together } = planner.tuning.groups;
  const { kernel, length, inputs, outputs, activeLength, strays, status } = plan;
  const code = planner.codes.of(toStates(kernel));
  const groups = outputs[0]!.length;
  const ITEMS = floorPowerOfTwo(Math.min(16, code.unroll, threadBytes / code.inputBytes));

  const rowsFor = (items: number): number => clamp(ceilDiv(groups * items, WARP), rows.least, rows.most);
  const spread = ceilDiv(length, WARP * busyWarps * planner.device.multiprocessors);
  const wantedRows = clamp(spread, rowsFor(itemsPerGroup.least), Math.max(rowsFor(itemsPerGroup.most), 2 * chain));
  const stretch = WARP * ITEMS * ceilDiv(wantedRows, ITEMS);
  const tables = ceilDiv(length, stretch);
  // Few groups never have a stretch in which a slot's chain gets long.
  const limitsChains = rowsFor(itemsPerGroup.most) > 2 * chain && roundingGroups(kernel.operator).length > 0;

  const states = code.outputs.map((storage) => ({
    buffer: planner.reserve(tables * groups * itemBytes(storage)),
    storage,
    offset: 0,
    length: tables * groups,
  }));
  const BITS = 2 * Math.max(4, ceilDiv(Math.log2(groups + 1), 2));
  return [
    {
      variant: {
        code,
        skeleton: 'foldGroups',
        bounds: { THREADS: WARP, MIN_BLOCKS: 1 },
        constants: { ITEMS, BITS, CHAIN: limitsChains ? chain : 0, ROWS: Math.min(together, ITEMS) },
      },
      blocks: tables,
      sharedBytes: tableBytes(planner, plan),
      job: { strays, length, groups, stretch },
      columns: { inputs, outputs: states, activeLength },
    },
    planFold(planner, {
      code: planner.codes.of(fromStates(kernel)),
      axis: { kind: 'axis', outer: 1, length: tables, inner: groups },
      window: wholeLine(tables),
      columns: { inputs: states, outputs, status },
    }),
  ];
}
