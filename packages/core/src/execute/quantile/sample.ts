// The quantile of long flat data in two passes. A sorted sample gives two keys that almost surely enclose it. One pass
// counts the items up to each, another keeps the few between them, and those are sorted.
import type { Work } from '../../base/work';
import { allOnes, plainSortKernel } from '../../fusion/ranks';
import * as t from '../../ir/term';
import { type Column, slice } from '../column';
import { launch } from '../launch';
import { newColumn } from '../moves';
import { foldPass, mapPass, selectPass } from '../pass';
import { flat } from '../piece';
import type { Job, Keyed } from './job';

/** In standard deviations. One call in 15,000 misses, and then counts digits instead. */
const MARGIN = 4;

interface Guess {
  readonly from: number | bigint;
  readonly to: number | bigint;
  /** Room for the items between the two. */
  readonly room: number;
}

function sortKeys(job: Job, keys: Column): Work {
  const plan = { kernel: plainSortKernel(job.code.word, 'none'), bits: job.code.bits, geometry: flat(keys.length) };
  return launch(job.runner, { kind: 'sort', ...plan, inputs: [keys], outputs: [keys] });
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
  const ends = yield* newColumn(runner, word, 2);
  const picking = { tables: [sample], outputs: [ends], numbers: { first: first >>> 0, apart: 2 * margin, size } };
  yield* mapPass(runner, { name: 'ends of a guess', ...picking }, ({ at, tables: [sorted], numbers }) => {
    const place = t.add(numbers.first, t.mul(at, numbers.apart));
    const beyond = t.select(t.eq(at, 0), 0, allOnes(word === 'u64' ? 64 : 32));
    return [t.select(t.lt(place, numbers.size), sorted!(place), beyond)];
  });
  const [from, to] = yield* runner.read(ends);
  return { from: from!, to: to!, room: 4 * margin * step };
}

/** Gives `false`, with no result written, if the guess was wrong. */
export function* selectBySample(job: Job, items: Keyed): Work<boolean> {
  const { runner } = job;
  const { room, ...ends } = yield* guess(job, items);
  const tallies = yield* newColumn(runner, 'u32', 6);
  const [keptCell, ...cells] = Array.from({ length: tallies.length }, (_, at) => slice(tallies, at, 1));
  const between = yield* newColumn(runner, job.code.word, room);
  const shared = { inputs: items.columns, numbers: ends };
  yield* foldPass(
    runner,
    { ...job.pass('tally', items), ...shared, kind: 'reduce', outputs: cells },
    ({ items: loaded, numbers: { from, to } }) => {
      const { key, present } = items.read(loaded);
      return [present, job.nanFlag(key), ...[t.lt(key, from), t.le(key, from), t.le(key, to)].map(t.flag)];
    },
  );
  yield* selectPass(
    runner,
    { ...job.pass('between', items), ...shared, outputs: [between], count: keptCell! },
    ({ items: loaded, numbers: { from, to } }) => {
      const { key, present } = items.read(loaded);
      return [t.allOf([t.gt(key, from), t.lt(key, to), job.code.hasGaps ? t.ne(present, 0) : undefined])!, key];
    },
  );

  const [kept = 0, count = 0, nans = 0, below = 0, upToFrom = 0, upToTo = 0] = (yield* runner.read(
    tallies,
  )) as Uint32Array;
  const { low, high } = job.placesAmong(count);
  if (count && !nans && (low < below || high >= upToTo || kept > room)) return false;
  const sorted = slice(between, 0, Math.min(kept, room));
  yield* sortKeys(job, sorted);
  const numbers = { ...ends, kept, count, nans, upToFrom };
  yield* job.resultPass({ ...job.pass('sampled'), tables: [sorted], outputs: job.fold.outputs, numbers }, (scope) => {
    const { from, to, kept, count, nans, upToFrom } = scope.numbers;
    const keyAt = (place: t.Term): t.Term => {
      const inner = t.sub(place, upToFrom);
      return t.select(t.lt(place, upToFrom), from, t.select(t.lt(inner, kept), scope.tables[0]!(inner), to));
    };
    const places = scope.placesAmong(count);
    return { count, low: keyAt(places.low), high: keyAt(places.high), nans };
  });
  return true;
}
