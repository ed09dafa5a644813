// Radix selection, for long lines. Each round counts the next digit of the keys that start as the wanted ones do, and
// the device finds the digit that holds the rank. It reads nothing back, and its cost does not depend on the data.
//
// A line's row of counts has the digits under the lower key's start, those under the higher key's if that is another,
// and last the NaNs. The two places are neighbours, so they stay neighbours in the row.
import type { Work } from '../../base/work';
import { NO_INDEX } from '../../contract/plan';
import { countWhile } from '../../fusion/search';
import * as t from '../../ir/term';
import type { Column } from '../column';
import { divide, isFlat, linesIn, segmentNumbers } from '../lines';
import { bitsFor, fillColumn, newColumn } from '../moves';
import { foldPass, scatterPass } from '../pass';
import type { Job, Keyed } from './job';

const DIGIT_BITS = 11;
const DIGITS = 2 ** DIGIT_BITS;
const ROW = 2 * DIGITS + 1;

/** The first digit has the whole row, so one bit more. That spreads the few exponents that most floats have. */
const digitMask = (isFirst: boolean): number => (isFirst ? 2 * DIGITS : DIGITS) - 1;

/** A value a line: the bits of the two keys so far, the rank among the items that start as the lower does, and tallies. */
type Progress = [low: Column, high: Column, rank: Column, count: Column, nans: Column];

interface Round {
  readonly table: Column;
  readonly progress: Progress;
  /** Where the digit lies, and how many bits below those that are known. */
  readonly shift: number;
  readonly unknown: number;
  readonly activeLength: Column | undefined;
}

function* countDigits(job: Job, items: Keyed, segments: Column | undefined, round: Round): Work {
  const { geometry } = job.fold;
  const { table, progress, shift, unknown, activeLength } = round;
  const isFirst = unknown === job.code.bits;
  const inner = geometry.kind === 'axis' ? geometry.inner : 1;
  const known = bitsFor(progress[0], 2n ** BigInt(job.code.bits) - 2n ** BigInt(unknown));
  const pass = {
    ...job.pass(`digits ${isFirst} ${isFlat(geometry)} ${inner > 1}`, items),
    inputs: segments ? [...items.columns, segments] : items.columns,
    tables: isFirst ? [] : progress.slice(0, 2),
    outputs: [table],
    numbers: { shift, known, inner, slab: geometry.length * inner, lines: linesIn(geometry) },
    activeLength,
  };
  yield* scatterPass(job.runner, { ...pass, combine: 'add' }, ({ items: loaded, at, tables, numbers }) => {
    let line = segments ? loaded.at(-1)! : isFlat(geometry) ? t.constant('u32', 0) : t.div(at, numbers.slab);
    if (inner > 1) line = t.add(t.mul(line, numbers.inner), divide(at, numbers.inner)[1]);
    const { key, present } = items.read(loaded);
    const digit = t.and(t.convert(t.shr(key, t.convert(numbers.shift, job.code.word)), 'u32'), digitMask(isFirst));
    const [isLow, isHigh] = tables.map((start) => t.eq(t.and(key, numbers.known), start(line)));
    let bin = isLow ? t.select(isLow, digit, t.add(digit, DIGITS)) : digit;
    if (isFirst && job.code.spreadsNaN) bin = t.select(t.gt(key, job.greatestKey), ROW - 1, bin);
    const counts = t.allOf([t.ne(present, 0), isLow && t.or(isLow, isHigh!), segments && t.lt(line, numbers.lines)])!;
    return [t.select(counts, t.add(t.mul(line, ROW), bin), NO_INDEX), t.constant('u32', 1)];
  });
}

/** The table holds running counts by now. */
function chooseDigits(job: Job, { table, progress, shift, unknown }: Round): Work {
  const inputs = unknown === job.code.bits ? [] : progress;
  const pass = { ...job.pass('choose digits'), inputs, tables: [table], outputs: progress, numbers: { shift } };
  return job.rankPass(pass, ({ items, at, tables, numbers, placesAmong }) => {
    const row = t.mul(at, ROW);
    const upTo = (bin: t.Term | number): t.Term => tables[0]!(t.add(row, bin));
    const none = t.constant(job.code.word, 0);
    const [low = none, high = none, within, count = upTo(ROW - 1), nans = t.sub(count, upTo(ROW - 2))] = items;
    const places = placesAmong(count);
    const rank = within ?? places.low;
    const bins = [rank, t.add(rank, t.sub(places.high, places.low))].map((wanted) =>
      countWhile(DIGIT_BITS + 1, (bin) => t.le(upTo(bin), wanted)),
    );
    const keys = bins.map((bin) => {
      const digit = t.shl(
        t.convert(t.and(bin, digitMask(!inputs.length)), job.code.word),
        t.convert(numbers.shift, job.code.word),
      );
      return t.or(t.select(t.lt(bin, DIGITS), low, high), digit);
    });
    return [...keys, t.sub(rank, t.select(t.eq(bins[0]!, 0), 0, upTo(t.sub(bins[0]!, 1)))), count, nans];
  });
}

/** With the cell `redo`, it does nothing if that is 0. Any other value must reach the end of the items. */
export function* selectByDigits(job: Job, items: Keyed, redo?: Column): Work {
  const { runner } = job;
  const { word } = job.code;
  const { geometry, outputs, activeLength = redo } = job.fold;
  const lines = linesIn(geometry);
  const segments = geometry.kind === 'segments' ? yield* segmentNumbers(runner, geometry) : undefined;
  const table = yield* newColumn(runner, 'u32', lines * ROW);
  const progress = (yield* runner.scratch([word, word, 'u32', 'u32', 'u32'], lines)) as Progress;
  const rows = { kind: 'axis', outer: lines, length: ROW, inner: 1 } as const;

  for (let unknown = job.code.bits; unknown > 0;) {
    // The last digit may take in bits that are known, which does no harm.
    const shift = Math.max(unknown - DIGIT_BITS - Number(unknown === job.code.bits), 0);
    const round = { table, progress, activeLength, unknown, shift };
    yield* fillColumn(runner, table, 0n);
    yield* countDigits(job, items, segments, round);
    const running = { name: 'count', kind: 'scan', inputs: [table], outputs: [table], geometry: rows } as const;
    yield* foldPass(runner, running, (scope) => [...scope.items]);
    yield* chooseDigits(job, round);
    unknown = shift;
  }
  yield* job.resultPass(
    { ...job.pass('found'), inputs: progress, outputs, activeLength: redo },
    ({ items: [low, high, , count, nans] }) => ({
      count: count!,
      low: low!,
      high: high!,
      nans: nans!,
    }),
  );
}
