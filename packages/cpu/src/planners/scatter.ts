// Scatter: straight into the outputs, or, where threads would meet at the same places, into tables of their own.
import type { ScatterPlan } from '@upsweep/core/backend';
import { LANES } from '../codegen/simd/pack';
import { readSizes } from '../codegen/tasks';
import { SPARE_BYTES, writeScatter } from '../kernels/scatter';
import { PACE } from '../tuning';
import { costOf } from './cost';
import { type Launch, tilePhase, tilePieces } from './launch';

export function planner(plan: ScatterPlan<unknown>, length: number, threads: number): Launch {
  const { combine, outputs } = plan;
  const places = outputs[0]!.length;
  const isShared = combine !== 'store' && threads > 1 && plan.length * costOf(plan) >= PACE.inlineWork;
  const mostTables = Math.min(threads, Math.floor(plan.length / places / PACE.itemsAPlace));
  const hasTables = isShared && mostTables > 1;
  // Atomic additions to a few busy places would take far longer than one thread does.
  const way = hasTables ? 'tables' : isShared && combine !== 'add' ? 'atomic' : 'direct';
  // Two threads that combine directly would lose each other's updates.
  const isAlone = way === 'direct' && (combine !== 'store' || plan.inOrder);

  const copies = places <= PACE.laneTablePlaces ? LANES : 1;
  // A cache line more keeps the copies of a place out of each other's cache sets.
  const copyBytes = LANES * 4 * Math.ceil(places / LANES) + 64;
  const tableBytes = hasTables ? outputs.length * copies * copyBytes : 0;
  const sizes = { length, places, copies, copyBytes, tableBytes };
  const results = tilePhase('results', length);
  const clear = { name: 'clear', tasks: mostTables, taskItems: places / LANES };
  return {
    variant: `scatter ${combine} ${way}`,
    write: () => writeScatter(plan, way, readSizes(sizes)),
    sizes,
    phases: hasTables ? [clear, results, tilePhase('merge', places)] : [results],
    maxThreads: hasTables ? mostTables : isAlone ? 1 : threads,
    sharedBytes: 0,
    slotBytes: 0,
    threadBytes: SPARE_BYTES + tableBytes,
    pieces: hasTables ? undefined : tilePieces(length, false),
  };
}
