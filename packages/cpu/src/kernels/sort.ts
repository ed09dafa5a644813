// A radix sort. One thread sorts a range that fits its cache, from the lowest digit up, on the bits that differ in it.
// A longer range is cut into chunks and split by its top digit, into buckets that are ranges in their turn:
//   survey: each chunk finds the bits that differ, from which the planner picks the digit;
//   count, places, move: each chunk counts its digits, learns where its share of each bucket starts, and moves there;
//   buckets: the short ones are sorted. The planner finds the long ones, for the next round.
import { NO_INDEX, type SortPlan } from '@upsweep/core/backend';
import { bitsOf } from '../codegen/items';
import { operate } from '../codegen/simd/operations';
import { LANES, resizeMask } from '../codegen/simd/pack';
import {
  columnsOf,
  phase,
  readSizes,
  sharedScratch,
  type Sizes,
  threadProcedure,
  threadScratch,
  tileOf,
} from '../codegen/tasks';
import {
  type Expr,
  forRange,
  type Func,
  instr,
  load,
  local,
  loopWhile,
  store,
  toExpr,
  type Variable,
  when,
} from '../codegen/wasm/code';
import { SORT } from '../tuning';
import { type Digit, FEW_BYTES, Radix, type Run, RUN_FIELDS } from './parts/radix';
import { clamp, Segments, type SegmentSizes } from './parts/segments';

export type SortSizes = SegmentSizes & Record<'rangeItems' | 'localItems' | 'spareKeys' | 'spareValues', number>;

/** The words that describe a chunk. `first` and `last` are the addresses of the records of its range's end chunks. */
export const CHUNK_FIELDS = [
  ...RUN_FIELDS,
  ...(['first', 'last', 'toKeys', 'toValues', 'shift', 'mask', 'lowBits', 'highBits'] as const),
];

export type Chunk<Value> = Record<(typeof CHUNK_FIELDS)[number], Value>;

/** The shared scratch starts with a record for each chunk: those words, then its counters. */
export const CHUNK = { counters: 64, bytes: 64 + (4 << SORT.splitBits) };

/** What a thread's scratch holds. */
export const THREAD = { counters: FEW_BYTES, spare: FEW_BYTES + (4 << SORT.digitBits.wide) };

const offsetOf = (field: keyof Chunk<0>): number => 4 * CHUNK_FIELDS.indexOf(field);

/** Gives a function that sorts a range of at most `rangeItems` items into the output. */
function defineSortRange(radix: Radix, sizes: Sizes<SortSizes>): (run: Run) => void {
  const { output, keyBytes, type } = radix;

  /** Sorts each run of keys whose ranks agree from bit `shift` up. */
  const sortTies = (begin: Expr, end: Expr, shift: Expr): void => {
    const position = local(begin);
    const ties = (): Expr => {
      const tops = [0, 1].map((ahead) => radix.bitsFrom(radix.ranksAt(output.keys, position, ahead), shift));
      return local(bitsOf(resizeMask(operate('eq', 'bool', type, tops, false), 1)));
    };
    loopWhile(position.add(1).lt(end), () => {
      const apart = local(instr('i32.ctz', ties().or(1 << LANES)));
      position.advance(apart);
      when(apart.lt(LANES).and(position.add(1).lt(end)), () => {
        const [first, tied] = [local(position), local(LANES)];
        loopWhile(tied.eq(LANES).and(position.lt(end)), () => {
          tied.set(instr('i32.ctz', ties().add(1)));
          position.advance(tied);
        });
        position.set(position.add(1).min(end));
        sortRange({ ...output, origin: toExpr(NO_INDEX), begin: first, end: position });
      });
    });
  };

  const sortByDigits = threadProcedure('sortByDigits', RUN_FIELDS, (run) => {
    const { begin, end } = run;
    const count = local(end.sub(begin));
    const [low, high] = radix.differingBits(run, begin);
    const top = local(high.select(toExpr(64).sub(instr('i32.clz', high)), toExpr(32).sub(instr('i32.clz', low))));
    const bits = local(top.excessOver(low.select(instr('i32.ctz', low), instr('i32.ctz', high).add(32))));
    const widest = local(count.lt(SORT.wideItems).select(SORT.digitBits.narrow, SORT.digitBits.wide));
    const covered = local(bits.gt(widest.mul(SORT.mostPasses)).select(widest.mul(SORT.topPasses), bits));
    const passes = local(covered.ceilDiv(widest));

    const isLocal = sizes.localItems.ge(count);
    const localKeys = threadScratch.add(THREAD.spare);
    const localValues = localKeys.add(sizes.localItems.mul(keyBytes));
    const spareKeys = local(isLocal.select(localKeys.sub(begin.mul(keyBytes)), sharedScratch.add(sizes.spareKeys)));
    const spareValues = local(isLocal.select(localValues.sub(begin.mul(4)), sharedScratch.add(sizes.spareValues)));
    const counters = local(threadScratch.add(THREAD.counters));
    const shift = local(top.sub(covered));
    loopWhile(passes, () => {
      const width = local(top.sub(shift).div(passes));
      const digit = { shift, mask: local(toExpr(1).shl(width).sub(1)), counters };
      radix.count({ ...run, ...digit });
      const place = local(begin);
      forRange(counters, counters.add(digit.mask.add(1).mul(4)), 4, (counter) => takePlaces(counter, place));
      const toOutput = local(radix.isInOutput(run).select(0, passes.and(1).or(run.keys.eq(spareKeys))));
      const toKeys = local(toOutput.select(output.keys, spareKeys));
      const toValues = local(toOutput.select(output.values, spareValues));
      radix.move({ ...run, ...digit, toKeys, toValues });
      run.keys.set(toKeys);
      run.values.set(toValues);
      run.origin.set(NO_INDEX);
      shift.advance(width);
      passes.advance(-1);
    });
    radix.copy({ ...run, blank: 0 });
    when(covered.lt(bits), () => sortTies(begin, end, local(top.sub(covered))));
  });

  const sortRange = (run: Run): void =>
    when(
      run.end.sub(run.begin).gt(SORT.fewItems),
      () => sortByDigits(run),
      () => radix.sortFew(run),
    );
  return sortRange;
}

/** Turns a count into the first of as many places, from `place` on. */
function takePlaces(counter: Expr, place: Variable): void {
  const count = local(load('i32.load', counter));
  store('i32.store', counter, place);
  place.advance(count);
}

export function writeSort(plan: SortPlan<unknown>, values: SortSizes): Func[] {
  const sizes = readSizes(values);
  const radix = new Radix(plan);
  const sortRange = defineSortRange(radix, sizes);
  const segments = new Segments(sizes, plan.geometry.kind === 'segments' ? columnsOf(plan).extra : undefined);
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
        sortIfShort({ ...radix.input, origin: radix.isNumbered ? begin : toExpr(NO_INDEX), begin, end }, tile);
      });
      if (!segments.offsets) return;
      const edge = (segment: Expr): Expr => clamp(segments.offsetOf(segment), tile.begin, tile.end);
      const outside = { ...radix.input, origin: 0, blank: NO_INDEX };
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
