// Plans that apply a function to each item, a tile at a time: map, select and find.
import { type FindPlan, type MapPlan, NO_INDEX, type SelectPlan, uses } from '@upsweep/core/backend';
import { readSizes, WORD_SLOT_BYTES } from '../codegen/tasks';
import { writeFind } from '../kernels/find';
import { writeBallot, writeMap } from '../kernels/map';
import { segmentSizes } from '../kernels/parts/segments';
import { writeSelect } from '../kernels/select';
import { carryPhase, type Launch, tilePhase, tilePieces } from './launch';

export function planner(plan: MapPlan<unknown> | SelectPlan<unknown> | FindPlan<unknown>, length: number): Launch {
  if (plan.kind === 'map') return planMap(plan, length);
  return plan.kind === 'select' ? planSelect(plan, length) : planFind(plan, length);
}

function planMap(plan: MapPlan<unknown>, lineLength: number): Launch {
  const { geometry, broadcast, kernel } = plan;
  const { length, segments, rowLength } = segmentSizes(geometry, lineLength);
  const hasBroadcast = broadcast.includes(true);
  const isOneLine = geometry.kind === 'axis' && geometry.outer * geometry.inner === 1;
  const isFlat = !hasBroadcast && (isOneLine || !uses(kernel.item, 'index'));
  const sizes = { length, segments: isFlat ? 1 : segments, rowLength: isFlat ? length : rowLength, lineLength };
  const runs = isFlat ? 'axis' : geometry.kind === 'axis' && geometry.inner > 1 ? 'across' : geometry.kind;
  return {
    variant: isFlat ? 'map' : `map ${runs} ${hasBroadcast && broadcast.join()}`,
    write: () => [
      kernel.outputs[0] === 'bit' ? writeBallot(plan, readSizes(sizes)) : writeMap(plan, readSizes(sizes), runs),
    ],
    sizes,
    phases: [tilePhase('results', length)],
    sharedBytes: 0,
    slotBytes: 0,
    threadBytes: 0,
    pieces: isFlat && geometry.kind === 'axis' ? tilePieces(length, true) : undefined,
  };
}

function planSelect(plan: SelectPlan<unknown>, length: number): Launch {
  const sizes = { length, capacity: plan.outputs[0]?.length ?? 0 };
  return {
    variant: 'select',
    write: () => writeSelect(plan, readSizes(sizes)),
    sizes,
    phases: [tilePhase('totals', length), carryPhase(length), tilePhase('results', length)],
    isChained: true,
    sharedBytes: 0,
    slotBytes: WORD_SLOT_BYTES,
    threadBytes: 0,
    pieces: tilePieces(length, false),
  };
}

function planFind(plan: FindPlan<unknown>, length: number): Launch {
  const sizes = { tileWithHit: NO_INDEX, length };
  return {
    variant: 'find',
    write: () => writeFind(plan, readSizes(sizes).length),
    sizes,
    phases: [tilePhase('totals', length), carryPhase(length)],
    sharedBytes: 0,
    slotBytes: WORD_SLOT_BYTES,
    threadBytes: 0,
    pieces: tilePieces(length, false),
  };
}
