// One result an item. Lines matter only to a function that reads the index or a broadcast column.
import { type MapPlan, type NumberType, uses } from '@upsweep/core/backend';
import { addressOf, loadPack, loadSplat, storePacks } from '../simd/columns';
import { picksNaN, vectorize } from '../simd/functions';
import { withOneNaN } from '../simd/operations';
import { LANES, ramp, splat } from '../simd/pack';
import { forRange, type Func, local, store } from '../wasm/code';
import { itemsOf, WORD_BITS } from './items';
import { columnsOf, type Layout, phase, readSizes, type Sizes, tileOf, tilePhase, tileStream } from './layout';
import { Segments, type SegmentSizes, segmentSizes } from './segments';

type MapSizes = SegmentSizes & { readonly lineLength: number };

/** Whether the runs of neighbours are lines, or rows that cut across lines. */
type Runs = 'axis' | 'segments' | 'across';

export function layOutMap(plan: MapPlan<unknown>, lineLength: number): Layout {
  const { geometry, broadcast, kernel } = plan;
  const { length, segments, rowLength } = segmentSizes(geometry, lineLength);
  const hasBroadcast = broadcast.includes(true);
  const isOneLine = geometry.kind === 'axis' && geometry.outer * geometry.inner === 1;
  const isFlat = !hasBroadcast && (isOneLine || !uses(kernel.item, 'index'));
  const sizes = { length, segments: isFlat ? 1 : segments, rowLength: isFlat ? length : rowLength, lineLength };
  const runs = isFlat ? 'axis' : geometry.kind === 'axis' && geometry.inner > 1 ? 'across' : geometry.kind;
  return {
    variant: `map ${runs} ${hasBroadcast && broadcast.join()}`,
    write: () => [
      kernel.outputs[0] === 'bit' ? writeBallot(plan, readSizes(sizes)) : writeMap(plan, readSizes(sizes), runs),
    ],
    sizes,
    phases: [tilePhase('results', length)],
    sharedBytes: 0,
    slotBytes: 0,
    threadBytes: 0,
    stream: isFlat && geometry.kind === 'axis' ? tileStream(length, true) : undefined,
  };
}

function writeBallot({ kernel, broadcast }: MapPlan<unknown>, { length }: Sizes<MapSizes>): Func {
  const { inputs, outputs } = columnsOf(kernel);
  const items = itemsOf(kernel, inputs, broadcast);
  return phase('results', (task) => {
    const tile = tileOf(task, length);
    forRange(0, tile.count, WORD_BITS, (offset) => {
      const position = local(tile.begin.add(offset));
      store('i32.store', addressOf(outputs[0]!, position), items.ballot(position, tile.count.sub(offset)));
    });
  });
}

function writeMap({ kernel, broadcast }: MapPlan<unknown>, sizes: Sizes<MapSizes>, runs: Runs): Func {
  const { inputs, outputs, extra } = columnsOf(kernel);
  const segments = new Segments(sizes, runs === 'segments' ? extra : undefined);
  const apply = vectorize('item', kernel.item);
  const resultNodes = kernel.item.outputs.map((node) => kernel.item.nodes[node]!);
  const isAcross = runs === 'across';

  return phase('results', (task) => {
    const tile = tileOf(task, sizes.length);
    segments.forEachMember(tile, ...segments.around(tile), ({ segment, origin, begin, end }) => {
      const count = local(end.sub(begin));
      const row = isAcross && local(segment.rem(sizes.lineLength));
      const firstLine = isAcross && local(segment.div(sizes.lineLength).mul(sizes.rowLength));
      const ofSegment = inputs.map((column, i) => (broadcast[i] && !isAcross ? loadSplat(column, segment) : undefined));
      forRange(0, count, LANES, (offset) => {
        const position = local(begin.add(offset));
        const inRun = position.sub(origin);
        const values = inputs.map(
          (column, i) => ofSegment[i] ?? loadPack(column, broadcast[i] && firstLine ? firstLine.add(inRun) : position),
        );
        const results = apply(values, { index: row ? splat(row) : ramp(inRun), position: ramp(position) }).map(
          (pack, i) => (picksNaN(resultNodes[i]!) ? withOneNaN(resultNodes[i]!.type as NumberType, pack) : pack),
        );
        storePacks(outputs, position, results, count.sub(offset));
      });
    });
  });
}
