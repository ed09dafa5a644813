// Reduce by groups, into tables that kernels/groups.ts explains. A chunk is long, so it goes in rounds.
import type { GroupsPlan } from '@upsweep/core/backend';
import { ADDRESS } from '../codegen/addresses';
import { LANES } from '../codegen/simd/pack';
import { entryBytes, TABLE_HEADER_BYTES, writeGroups } from '../kernels/groups';
import { PACE, SHAPES } from '../tuning';
import { countTiles, type Launch } from './launch';

export function planner(plan: GroupsPlan<unknown>, length: number): Launch {
  const groups = plan.outputs[0]!.length;
  const entriesBytes = (groups + LANES) * entryBytes(plan.kernel);
  const tableBytes = TABLE_HEADER_BYTES * Math.ceil(entriesBytes / TABLE_HEADER_BYTES + 1);
  const copies = plan.kernel.operator.commutative && entriesBytes <= SHAPES.laneTableBytes ? LANES : 1;
  const { least, anEntry } = SHAPES.tableItems;
  const chunks = Math.min(SHAPES.mostTables, Math.floor(length / Math.max(least, anEntry * groups))) || 1;
  const chunkItems = LANES * Math.ceil(length / chunks / LANES);
  const { roundItems } = PACE;
  const sizes = { done: 0, roundItems, length, groups, chunks, chunkItems, copies, tableBytes };
  const fold = { name: 'fold', tasks: chunks, taskItems: Math.min(chunkItems, roundItems) + 1 };
  const tasks = countTiles(groups);
  const merge = { name: 'merge', tasks, taskItems: (chunks * copies * groups) / tasks / LANES };
  return {
    variant: 'groups',
    write: () => writeGroups(plan, sizes),
    sizes,
    phases: [fold, merge],
    *rounds(words) {
      for (let done = roundItems; done < chunkItems; done += roundItems) {
        yield [fold];
        words[ADDRESS.sizes / 4] = done;
      }
      yield [fold, merge];
    },
    sharedBytes: chunks * copies * tableBytes,
    slotBytes: 0,
    threadBytes: 0,
  };
}
