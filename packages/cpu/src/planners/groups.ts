// Work by groups, in tables that kernels/parts/group-table.ts explains.
import type { GroupScanPlan, GroupsPlan } from '@upsweep/core/backend';
import { ADDRESS } from '../codegen/addresses';
import { LANES } from '../codegen/simd/pack';
import { TABLE_AT, writeGroupScan } from '../kernels/group-scan';
import { CHUNK_HEADER_BYTES, writeGroups } from '../kernels/groups';
import { TableLayout } from '../kernels/parts/group-table';
import { aligned } from '../runtime/heap';
import { PACE, SHAPES } from '../tuning';
import { countTiles, type Launch, tilePhase, tilePieces } from './launch';

export function planner(plan: GroupsPlan<unknown> | GroupScanPlan<unknown>, length: number): Launch {
  const layout = new TableLayout(plan.kernel.operator);
  return plan.kind === 'groups' ? planReduce(plan, layout, length) : planScan(plan, layout, length);
}

/** A chunk is long, so it goes in rounds. */
function planReduce(plan: GroupsPlan<unknown>, layout: TableLayout, length: number): Launch {
  const groups = plan.outputs[0]!.length;
  const tableBytes = aligned((groups + LANES) * layout.entryBytes);
  const copies = plan.kernel.operator.commutative && tableBytes <= SHAPES.laneTableBytes ? LANES : 1;
  const leastItems = Math.max(SHAPES.tableItems.least, SHAPES.tableItems.anEntry * groups);
  const chunks = Math.min(SHAPES.mostTables, Math.floor(length / leastItems)) || 1;
  const chunkItems = LANES * Math.ceil(length / chunks / LANES);
  // Under an active length there may be fewer chunks, and longer ones.
  const mostItems = Math.min(plan.length, Math.max(2 * leastItems, plan.length / SHAPES.mostTables)) + LANES;
  const [stackBytes, allStackBytes] = layout.stacksFor(copies * (groups + 1), mostItems);
  const chunkBytes = CHUNK_HEADER_BYTES + copies * tableBytes + aligned(allStackBytes);
  const { roundItems } = PACE;
  const sizes = { done: 0, roundItems, length, groups, chunks, chunkItems, copies, tableBytes, stackBytes, chunkBytes };
  const fold = { name: 'fold', tasks: chunks, taskItems: Math.min(chunkItems, roundItems) + 1 };
  const tasks = countTiles(groups);
  const merge = { name: 'merge', tasks, taskItems: (chunks * copies * groups) / tasks / LANES };
  return {
    variant: 'groups',
    write: () => writeGroups(plan, layout, sizes),
    sizes,
    phases: [fold, merge],
    *rounds(words) {
      for (let done = roundItems; done < chunkItems; done += roundItems) {
        yield [fold];
        words[ADDRESS.sizes / 4] = done;
      }
      yield [fold, merge];
    },
    sharedBytes: chunks * chunkBytes,
    slotBytes: 0,
    threadBytes: 0,
  };
}

function planScan(plan: GroupScanPlan<unknown>, layout: TableLayout, length: number): Launch {
  const { count, period, exclusive, reverse } = plan;
  const entries = (count + 1) * period;
  const turnsAt = TABLE_AT + aligned((entries + LANES) * layout.entryBytes);
  const stacksAt = turnsAt + (period > 1 ? aligned(4 * (count + 1)) : 0);
  const [stackBytes, allStackBytes] = layout.stacksFor(entries, plan.length + LANES);
  const sizes = { length, count, period, turnsAt, stacksAt, stackBytes };
  return {
    variant: `group scan ${exclusive} ${reverse} ${period > 1}`,
    write: () => [writeGroupScan(plan, layout, sizes)],
    sizes,
    phases: [tilePhase('results', length)],
    maxThreads: 1,
    sharedBytes: stacksAt + allStackBytes,
    slotBytes: 0,
    threadBytes: 0,
    pieces: tilePieces(length, true, reverse),
  };
}
