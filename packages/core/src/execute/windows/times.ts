// Windows over time, on one piece.
import { loadedType } from '../../base/dtypes';
import type { Work } from '../../base/work';
import { clockFor } from '../../fusion/clock';
import { cachedFold } from '../../fusion/kernel';
import { countWhile, searchSteps } from '../../fusion/search';
import { buildFn } from '../../ir/build';
import { decode } from '../../ir/storage';
import * as t from '../../ir/term';
import { type Column, slice, sliceAll, type Task } from '../column';
import { launch } from '../launch';
import { mapPass } from '../pass';
import type { Runner } from '../runner';
import { foldRanges } from './cells';
import type { Piece, Ranges, TimeWindows } from './series';

function* findRanges(runner: Runner, piece: Piece, windows: TimeWindows): Work<Ranges> {
  const [{ by, at }, clock] = [windows, clockFor(windows)];
  const { length } = piece.outputs[0]!;
  const ranges = (yield* runner.scratch(['u32', 'u32'], length)) as [Column, Column];
  const lines = (!at && piece.lines) || [];
  const active = at && piece.activeLength;
  const steps = searchSteps(by.length);
  const pass = {
    name: `time ranges ${steps} ${clock.name}`,
    inputs: [at ?? slice(by, piece.first, length), ...sliceAll(lines, piece.first, length)],
    tables: active ? [by, active] : [by],
    outputs: ranges,
    numbers: { ...clock.numbers, length: by.length },
    activeLength: at ? undefined : piece.activeLength,
  };
  yield* mapPass(runner, pass, ({ items: [own, lineBegin, lineEnd], tables: [timeAt, active], numbers }) => {
    const time = decode(clock.dtype, own!);
    const [first, zero] = [lineBegin ?? t.constant('u32', 0), t.constant('u32', 0)];
    const count = t.sub(lineEnd ?? (active ? t.min(active(zero), numbers.length) : numbers.length), first);
    const search = (comesFirst: (other: t.Term) => t.Term): t.Term => {
      const passes = (place: t.Term): t.Term =>
        t.and(t.lt(place, count), comesFirst(decode(clock.dtype, timeAt!(t.add(first, place)))));
      return t.min(t.add(first, countWhile(steps, passes)), numbers.length);
    };
    const earliest = clock.earliest(time, numbers);
    const begin = search((other) => t.lt(other, earliest));
    return [
      begin,
      t.max(
        search((other) => (clock.holdsOwnTime ? t.le : t.lt)(other, time)),
        begin,
      ),
    ];
  });
  return ranges;
}

function markStarts(runner: Runner, { lines }: Piece, windows: TimeWindows, starts: Column): Work {
  const [{ by }, clock] = [windows, clockFor(windows)];
  const numbers = { ...clock.numbers, length: by.length };
  const pass = { name: `time cells ${clock.name}`, tables: lines ? [by, lines[0]] : [by], outputs: [starts], numbers };
  return mapPass(runner, pass, ({ at, tables: [timeAt, lineBegin], numbers }) => {
    const [earlier, later] = [t.sub(at, 1), at].map((place) => decode(clock.dtype, timeAt!(place)));
    const isEdge = t.or(t.eq(at, lineBegin?.(at) ?? 0), t.eq(at, numbers.length));
    return [t.flag(t.or(isEdge, clock.areApart(earlier!, later!, numbers)))];
  });
}

/** All the work as one plan, if the backend has a kernel for it. */
export function timePool({ backend, scalars, page }: Runner, piece: Piece, windows: TimeWindows): Task | undefined {
  const { kernel, inputs, lines = [], outputs, activeLength } = piece;
  const [{ by, at }, clock] = [windows, clockFor(windows)];
  if (kernel.quantile || (at && activeLength) || scalars?.areInStates(kernel, page)) return undefined;
  const { reach } = clock.numbers;
  const clocked = cachedFold(`clocked ${clock.name} ${kernel.key}`, () => ({
    ...kernel,
    clock: buildFn([loadedType(by.storage), 'u64'], ([stored, wide]) => {
      const time = decode(clock.dtype, stored!);
      const own = typeof reach === 'bigint' ? wide! : t.convert(wide!, 'u32');
      return [time, clock.earliest(time, { reach: own })];
    }),
  }));
  const places = { tables: at ? [by, at] : [by, ...lines], first: at ? 0 : piece.first, resamples: !!at };
  const timing = { reach: BigInt(reach), holdsOwnTime: clock.holdsOwnTime };
  const task = { kind: 'timePool', kernel: clocked, inputs, outputs, activeLength, ...places, ...timing } as const;
  return backend.supports?.('timePool', task) ? task : undefined;
}

/** The times are the piece's own, on the device. */
export function* poolOverTime(runner: Runner, piece: Piece, windows: TimeWindows): Work {
  const whole = timePool(runner, piece, windows);
  if (whole) return yield* launch(runner, whole);
  const activeLength = windows.at ? undefined : piece.activeLength;
  yield* foldRanges(runner, { ...piece, activeLength }, yield* findRanges(runner, piece, windows), {
    middles: clockFor(windows).middles,
    activeItems: piece.activeLength,
    markStarts: (starts) => markStarts(runner, piece, windows, starts),
  });
}
