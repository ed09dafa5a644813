// One result an item. Lines matter only to a function that reads the index or a broadcast column.
import type { MapPlan, NumberType } from '@upsweep/core/backend';
import { itemsOf, WORD_BITS } from '../codegen/items';
import { addressOf, loadPack, loadSplat, storePacks } from '../codegen/simd/columns';
import { picksNaN, vectorize } from '../codegen/simd/functions';
import { withOneNaN } from '../codegen/simd/operations';
import { LANES, ramp, splat } from '../codegen/simd/pack';
import { columnsOf, phase, type Sizes, tileOf } from '../codegen/tasks';
import { forRange, type Func, local, store } from '../codegen/wasm/code';
import { Segments, type SegmentSizes } from './parts/segments';

type MapSizes = SegmentSizes & { readonly lineLength: number };

/** Whether the runs of neighbours are lines, or rows that cut across lines. */
export type Runs = 'axis' | 'segments' | 'across';

export function writeBallot(plan: MapPlan<unknown>, { length }: Sizes<MapSizes>): Func {
  const columns = columnsOf(plan);
  const items = itemsOf(plan.kernel, columns, { broadcast: plan.broadcast });
  return phase('results', (task) => {
    const tile = tileOf(task, length);
    forRange(0, tile.count, WORD_BITS, (offset) => {
      const position = local(tile.begin.add(offset));
      store('i32.store', addressOf(columns.outputs[0]!, position), items.ballot(position, tile.count.sub(offset)));
    });
  });
}

export function writeMap(plan: MapPlan<unknown>, sizes: Sizes<MapSizes>, runs: Runs): Func {
  const { kernel, broadcast } = plan;
  const { inputs, outputs, tables, extra } = columnsOf(plan);
  const segments = new Segments(sizes, runs === 'segments' ? extra : undefined);
  const apply = vectorize('item', kernel.item, tables);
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
