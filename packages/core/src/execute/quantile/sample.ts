// The quantile of long flat data in two passes. A sorted sample gives two keys that almost surely enclose it. One pass
// counts the items up to each, another keeps the few between them, and those are sorted.
import { bitsOf, isFloat, rangeOf } from '../../base/dtypes';
import type { Work } from '../../base/work';
import { NO_INDEX } from '../../contract/plan';
import { plainSortKernel } from '../../fusion/ranks';
import * as t from '../../ir/term';
import { type Column, slice } from '../column';
import { launch } from '../launch';
import { newColumn } from '../moves';
import { foldPass, mapPass, selectPass } from '../pass';
import { flat } from '../piece';
import { selectByDigits } from './digits';
import type { Job, Keyed } from './job';

/** In standard deviations. One call in 15,000 misses, and then counts digits instead. */
const MARGIN = 4;

interface Guess {
  /** The two items, as keys and `signed`. */
  readonly ends: readonly [Column, Column];
  /** Room for the items between the two. */
  readonly room: number;
}

function sortKeys(job: Job, keys: Column, activeLength?: Column): Work {
  const plan = { kernel: plainSortKernel(job.code.word, 'none'), bits: job.code.bits, geometry: flat(keys.length) };
  return launch(job.runner, { kind: 'sort', ...plan, inputs: [keys], outputs: [keys], activeLength });
}

/** A signed integer in the order of the values but NaN. SIMD makes and compares it in fewer steps than a key. */
function signed(value: t.Term): t.Term {
  const [word, type] = value.type.endsWith('64') ? (['u64', 'i64'] as const) : (['u32', 'i32'] as const);
  const bits = t.bitcast(value, type);
  if (!isFloat(value.type)) return value.type === type ? bits : t.xor(bits, rangeOf(type)[0]);
  return t.xor(bits, t.bitcast(t.shr(t.bitcast(t.shr(bits, bitsOf(type) - 1), word), 1), type));
}

function scrambled(x: t.Term): t.Term {
  return [0x9e37_79b1, 0x85eb_ca6b].reduce((bits, odd) => t.mul(t.xor(bits, t.shr(bits, 15)), odd), t.add(x, 1));
}

function* guess(job: Job, items: Keyed): Work<Guess> {
  const { runner, length, q } = job;
  const { word } = job.code;
  // This makes the sample about as long as what lies between the two keys.
  const step = Math.ceil(Math.cbrt(length));
  const size = Math.floor(length / step);
  const sample = yield* newColumn(runner, word, size);
  const numbers = { step, share: Math.floor(q * (2 ** 32 - 1)) };
  const pass = { ...job.pass('sample', items), tables: items.columns, outputs: [sample], numbers };
  yield* mapPass(runner, pass, ({ at, tables, numbers }) => {
    const chance = scrambled(at);
    const position = t.add(t.mul(at, numbers.step), t.shr(t.mul(t.shr(chance, 16), numbers.step), 16));
    const { key, present } = items.read(tables.map((column) => column(position)));
    // Absent items go to both ends, in the shares that leave the quantile where it is.
    const end = t.select(t.lt(scrambled(chance), numbers.share), 0, job.greatestKey);
    return [t.select(t.eq(present, 0), end, key)];
  });
  yield* sortKeys(job, sample);

  const margin = Math.ceil(MARGIN * (Math.sqrt(size * q * (1 - q)) + 2));
  const first = Math.round(q * (size - 1)) - margin;
  const ends = (yield* runner.scratch([word, word === 'u64' ? 'i64' : 'i32'], 2)) as [Column, Column];
  const picking = { tables: [sample], outputs: ends, numbers: { first: first >>> 0, apart: 2 * margin, size } };
  yield* mapPass(runner, { ...job.pass('ends of a guess'), ...picking }, ({ at, tables: [sorted], numbers }) => {
    const place = t.add(numbers.first, t.mul(at, numbers.apart));
    const beyond = t.select(t.eq(at, 0), 0, job.greatestKey);
    const key = t.select(t.lt(place, numbers.size), sorted!(place), beyond);
    return [key, signed(job.valueFor(key))];
  });
  return { ends, room: 4 * margin * step };
}

/** How many items are present, NaN, below the first key, up to it, up to the second, and between the two. */
type Tallies<Each> = [count: Each, nans: Each, below: Each, upToFrom: Each, upToTo: Each, kept: Each];

/** The four in the middle are counted downward, since a comparison of vectors gives -1. */
function countsOf(tallies: readonly t.Term[]): Tallies<t.Term> {
  return tallies.map((tally, at) => (at > 0 && at < 5 ? t.sub(t.constant('u32', 0), tally) : tally)) as Tallies<t.Term>;
}

function* tally(job: Job, items: Keyed, ends: Column, between: Column): Work<Tallies<Column>> {
  const tallies = (yield* job.runner.scratch(Array(6).fill('u32'), 1)) as Tallies<Column>;
  const [from, to] = [0, 1].map((end) => slice({ ...slice(ends, end, 1), stride: 0 }, 0, job.length));
  const inputs = [...items.columns, from!, to!];
  const read = (loaded: readonly t.Term[]): Record<'key' | 'value' | 'present' | 'from' | 'to', t.Term> => ({
    ...items.read(loaded.slice(0, -2)),
    from: loaded.at(-2)!,
    to: loaded.at(-1)!,
  });
  const counting = { ...job.pass('tally', items), kind: 'reduce', inputs, outputs: tallies.slice(0, -1) } as const;
  yield* foldPass(job.runner, counting, (scope) => {
    const { value, present, from, to } = read(scope.items);
    const [own, isNaN] = [signed(value), job.code.spreadsNaN ? t.isNaN(value) : t.constant('bool', false)];
    const tests = [isNaN, t.lt(own, from), t.le(own, from), t.le(own, to)];
    return [present, ...tests.map((holds) => t.select(holds, t.constant('u32', NO_INDEX), 0))];
  });
  const keeping = { ...job.pass('between', items), inputs, outputs: [between], count: tallies[5] };
  yield* selectPass(job.runner, keeping, (scope) => {
    const { key, value, present, from, to } = read(scope.items);
    return [
      t.allOf([t.gt(signed(value), from), t.lt(signed(value), to), job.code.hasGaps ? t.ne(present, 0) : undefined])!,
      key,
    ];
  });
  return tallies;
}

export function* selectBySample(job: Job, items: Keyed): Work {
  const { runner } = job;
  const { ends, room } = yield* guess(job, items);
  const between = yield* newColumn(runner, job.code.word, room);
  const inputs = yield* tally(job, items, ends[1], between);
  yield* sortKeys(job, between, inputs[5]);
  const results = { ...job.pass('sampled'), inputs, tables: [ends[0], between], outputs: job.fold.outputs };
  yield* job.resultPass(results, ({ items: tallies, tables: [end, sorted], placesAmong }) => {
    const [count, nans, , upToFrom, , kept] = countsOf(tallies);
    const keyAt = (place: t.Term): t.Term => {
      const inner = t.sub(place, upToFrom);
      return t.select(t.lt(inner, kept), sorted!(inner), end!(t.flag(t.ge(place, upToFrom))));
    };
    const { low, high } = placesAmong(count);
    return { count, low: keyAt(low), high: keyAt(high), nans };
  });

  const redo = yield* runner.cell();
  const verdict = { ...job.pass('missed'), inputs, outputs: [redo], numbers: { room } };
  yield* job.rankPass(verdict, ({ items: tallies, numbers, placesAmong }) => {
    const [count, nans, below, , upToTo, kept] = countsOf(tallies);
    const { low, high } = placesAmong(count);
    const missed = t.or(t.or(t.lt(low, below), t.ge(high, upToTo)), t.gt(kept, numbers.room));
    return [t.select(t.allOf([missed, t.ne(count, 0), t.eq(nans, 0)])!, t.constant('u32', NO_INDEX), 0)];
  });
  // A step cannot know, so it holds the other way too, at an active length of 0 unless the guess was wrong.
  if (runner.records || (yield* runner.readNumber(redo))) yield* selectByDigits(job, items, redo);
}
