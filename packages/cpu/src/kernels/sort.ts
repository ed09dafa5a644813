// A radix sort. One thread sorts a range that fits its cache.
// A longer range is cut into chunks and split by its top digit, into buckets that are ranges in their turn:
//   survey: each chunk finds the bits that differ, from which the planner picks the digit;
//   count, places, move: each chunk counts its digits, learns where its share of each bucket starts, and moves there;
//   buckets: the short ones are sorted. The planner finds the long ones, for the next round.
import { NO_INDEX, type SortPlan } from '@upsweep/core/backend';
import type { Column } from '../codegen/simd/columns';
import { vectorize } from '../codegen/simd/functions';
import { columnsOf, phase, readSizes, sharedScratch, tileOf } from '../codegen/tasks';
import { type Expr, forRange, type Func, load, local, store, toExpr, when } from '../codegen/wasm/code';
import { SORT } from '../tuning';
import { type Digit, Radix, type Run, RUN_FIELDS, type Side } from './parts/radix';
import { clamp, Segments, type SegmentSizes } from './parts/segments';
import { defineSortRange, takePlaces } from './parts/sort-range';

export type SortSizes = SegmentSizes & Record<'rangeItems' | 'localItems' | 'spareKeys' | 'spareValues', number>;

/** The words that describe a chunk. `first` and `last` are the addresses of the records of its range's end chunks. */
export const CHUNK_FIELDS = [
  ...RUN_FIELDS,
  ...(['first', 'last', 'toKeys', 'toValues', 'shift', 'mask', 'lowBits', 'highBits'] as const),
];

export type Chunk<Value> = Record<(typeof CHUNK_FIELDS)[number], Value>;

/** The shared scratch starts with a record for each chunk: those words, then its counters. */
export const CHUNK = { counters: 64, bytes: 64 + (4 << SORT.splitBits) };

const offsetOf = (field: keyof Chunk<0>): number => 4 * CHUNK_FIELDS.indexOf(field);

const sideOf = (columns: readonly Column[]): Side => ({ keys: columns[0]!.address, values: columns.at(-1)!.address });

export function writeSort(plan: SortPlan<unknown>, values: SortSizes): Func[] {
  const sizes = readSizes(values);
  const { inputs, outputs, extra } = columnsOf(plan);
  const input = sideOf(inputs);
  const radix = new Radix({
    type: plan.kernel.inputs[0] as 'u32' | 'u64',
    rank: vectorize('rank', plan.kernel.item),
    hasValues: outputs.length > 1,
    isNumbered: outputs.length > inputs.length,
    output: sideOf(outputs),
  });
  const sortRange = defineSortRange(radix, sizes);
  const segments = new Segments(sizes, plan.geometry.kind === 'segments' ? extra : undefined);
  const sortIfShort = (run: Run, within: Pick<Run, 'begin' | 'end'>): void => {
    const startsWithin = run.begin.sub(within.begin).lt(within.end.sub(within.begin));
    when(startsWithin.and(run.end.sub(run.begin).sub(1).lt(sizes.rangeItems)), () => sortRange(run));
  };
  const chunkPhase = (name: string, write: (chunk: Chunk<Expr> & Digit, record: Expr) => void): Func =>
    phase(name, (task) => {
      const record = local(sharedScratch.add(task.mul(CHUNK.bytes)));
      const words = CHUNK_FIELDS.map((field) => [field, local(load('i32.load', record, offsetOf(field)))]);
      write({ ...(Object.fromEntries(words) as Chunk<Expr>), counters: record.add(CHUNK.counters) }, record);
    });
  const forCounters = ({ mask }: Digit, visit: (offset: Expr) => void): void =>
    forRange(CHUNK.counters, mask.add(1).mul(4).add(CHUNK.counters), 4, visit);

  return [
    phase('lines', (task) => {
      const tile = tileOf(task, sizes.length);
      const [first, next] = segments.around(tile);
      forRange(first, next.add(1).min(sizes.segments), 1, (segment) => {
        const [begin, end] = [segments.offsetOf(segment), segments.offsetOf(segment.add(1))];
        sortIfShort({ ...input, origin: radix.isNumbered ? begin : toExpr(NO_INDEX), begin, end }, tile);
      });
      if (!segments.offsets) return;
      const edge = (segment: Expr): Expr => clamp(segments.offsetOf(segment), tile.begin, tile.end);
      const outside = { ...input, origin: 0, blank: NO_INDEX };
      radix.copy({ ...outside, begin: tile.begin, end: edge(toExpr(0)) });
      radix.copy({ ...outside, begin: edge(sizes.segments), end: tile.end });
    }),
    chunkPhase('survey', (chunk, record) => {
      const [low, high] = radix.differingBits(chunk, load('i32.load', chunk.first, offsetOf('begin')));
      store('i32.store', record, low, offsetOf('lowBits'));
      store('i32.store', record, high, offsetOf('highBits'));
    }),
    chunkPhase('count', (chunk) => when(chunk.mask, () => radix.count(chunk))),
    chunkPhase('places', (chunk, record) =>
      when(record.eq(chunk.first), () => {
        const place = local(chunk.begin);
        forCounters(chunk, (offset) =>
          forRange(record, chunk.last.add(1), CHUNK.bytes, (other) => takePlaces(local(other.add(offset)), place)),
        );
      }),
    ),
    chunkPhase('move', (chunk) =>
      when(
        chunk.mask,
        () => radix.move(chunk),
        () => radix.copy({ ...chunk, blank: 0 }),
      ),
    ),
    // The counters of a range's last chunk now hold the ends of its buckets.
    chunkPhase('buckets', (chunk) =>
      when(chunk.mask, () => {
        const begin = local(load('i32.load', chunk.first, offsetOf('begin')));
        forCounters(chunk, (offset) => {
          const end = local(load('i32.load', chunk.last.add(offset)));
          sortIfShort({ keys: chunk.toKeys, values: chunk.toValues, origin: toExpr(NO_INDEX), begin, end }, chunk);
          begin.set(end);
        });
      }),
    ),
  ];
}
