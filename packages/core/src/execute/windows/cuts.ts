// Cuts a series that the device cannot take whole. Each piece brings all the items of its windows, so nothing is carried.
import { loadedType, type TypedArray } from '../../base/dtypes';
import { unsupported } from '../../base/errors';
import type { Work } from '../../base/work';
import { spanOf } from '../../contract/windows';
import { clockFor } from '../../fusion/clock';
import { buildFn } from '../../ir/build';
import { evaluate } from '../../ir/evaluate';
import { decode } from '../../ir/storage';
import { constant, type Term } from '../../ir/term';
import { type Column, hostColumn } from '../column';
import type { Runner } from '../runner';
import type { CountWindows, TimeWindows } from './series';

type Range = readonly [begin: number, end: number];

/** The items that a result needs, within the range of its segment. Neither end falls from one result to the next. */
export type Needs = (result: number, line: Range) => Range;

export interface Cut {
  readonly items: Range;
  readonly results: Range;
  /** The segments, as seen from its first item. */
  readonly offsets: Column | undefined;
  /** How many items the segment of its first item has before that. */
  readonly skipped: number;
}

/** Pieces of this many windows keep the share of items that are sent twice low. */
const WINDOWS_A_PIECE = 4;
/** Pieces start on a word of a mask. */
const ALIGNMENT = 32;

/** The first number of `range` that fails, given that none passes after it. */
function firstFailing([low, high]: Range, passes: (at: number) => boolean): number {
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function needsOfCounts(windows: CountWindows): Needs {
  return (result, [begin, end]) => [
    Math.max(result - windows.before, begin),
    Math.min(result - windows.before + spanOf(windows), end),
  ];
}

export function* needsOfTimes(runner: Runner, windows: TimeWindows): Work<Needs> {
  const [{ by, at }, clock] = [windows, clockFor(windows)];
  const times = yield* runner.read(by);
  const asked = at ? yield* runner.read(at) : times;
  const asTerm = (value: number | bigint): Term => constant(typeof value === 'bigint' ? 'u64' : 'u32', value);
  const reading = buildFn([loadedType(by.storage)], ([stored]) => {
    const time = decode(clock.dtype, stored!);
    return [time, clock.earliest(time, { reach: asTerm(clock.numbers.reach) })];
  });
  const read = (items: TypedArray, place: number): number[] => evaluate(reading, [items[place]!]) as number[];
  return (result, line) => {
    const [time, earliest] = read(asked, result) as [number, number];
    const holds = (other: number): boolean => other < time || (clock.holdsOwnTime && other === time);
    return [
      firstFailing(line, (place) => read(times, place)[0]! < earliest),
      firstFailing(line, (place) => holds(read(times, place)[0]!)),
    ];
  };
}

export class Cutter {
  /** A piece should have `usual` items, and can have `most`. The offsets never fall. */
  constructor(
    private readonly length: number,
    private readonly offsets: Uint32Array | undefined,
    private readonly sizes: { readonly usual: number; readonly most: number },
  ) {}

  /** Without `results` there is one an item, and a piece holds the items of its own results. */
  *cuts(needs: Needs, results?: number): Iterable<Cut> {
    const { usual, most } = this.sizes;
    const needed = (result: number): Range => {
      if (results !== undefined) return needs(result, [0, this.length]);
      const [begin, end] = needs(result, this.#lineOf(result));
      return [Math.min(begin, result), Math.max(end, result + 1)];
    };
    for (let first = 0, total = results ?? this.length; first < total;) {
      const [start, end] = needed(first);
      const begin = start - (start % ALIGNMENT);
      // With less to spare than an eighth of a window, the time would grow with the window.
      if ((end - begin) * 9 > most * 8) {
        throw unsupported(
          `A window of ${end - start} items is too large for this device, which works on ${most} at a time. ` +
            'Use a smaller window, or the cuda or cpu backend.',
        );
      }
      const room = Math.min(Math.max(usual, WINDOWS_A_PIECE * (end - begin)), most);
      const next = firstFailing(
        [first + 1, Math.min(first + room, total)],
        (result) => needed(result)[1] - begin <= room,
      );
      yield { ...this.#segmentsIn([begin, needed(next - 1)[1]]), results: [first, next] };
      first = next;
    }
  }

  /** How many offsets are not beyond `place`. */
  #offsetsUpTo(place: number, offsets: Uint32Array): number {
    return firstFailing([0, offsets.length], (at) => offsets[at]! <= place);
  }

  #lineOf(place: number): Range {
    const { offsets } = this;
    if (!offsets) return [0, this.length];
    const next = this.#offsetsUpTo(place, offsets);
    return next && next < offsets.length ? [offsets[next - 1]!, offsets[next]!] : [place, place];
  }

  /** Empty segments are left out, since there may be more of them than a piece has room for. */
  #segmentsIn(items: Range): Omit<Cut, 'results'> {
    const [{ offsets }, [begin, end]] = [this, items];
    if (!offsets) return { items, offsets, skipped: begin };
    const local = new Uint32Array(end - begin + 1);
    let count = 0;
    for (let at = Math.max(this.#offsetsUpTo(begin, offsets) - 1, 0); at < offsets.length; at++) {
      const offset = Math.min(Math.max(offsets[at]!, begin), end) - begin;
      if (!count || offset > local[count - 1]!) local[count++] = offset;
      if (offsets[at]! >= end) break;
    }
    return { items, offsets: hostColumn(local.subarray(0, count), 'u32'), skipped: begin - this.#lineOf(begin)[0] };
  }
}
