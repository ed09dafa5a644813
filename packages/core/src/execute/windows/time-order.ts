// Checks that times neither fall nor are NaN.
import { type DType, isFloat } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import type { Work } from '../../base/work';
import { checkKernel, faultAt, indexOfFault } from '../../fusion/faults';
import { decode } from '../../ir/storage';
import { allOf, isNaN, le, lt, or, POSITION, type Term } from '../../ir/term';
import { type Column, slice, sliceAll } from '../column';
import { shifted, START } from '../origin';
import type { Raises, Runner } from '../runner';
import { verify } from '../verify';
import type { Ranges } from './series';

interface Times {
  readonly column: Column;
  readonly dtype: DType;
  /** Words the error. It is one function for all the pieces of a call, so that the first fault wins. */
  readonly raises: Raises;
  /** With them, the times are one piece on the device. */
  readonly lines?: Ranges | undefined;
  /** The index that each time has in the call, or that the first has. */
  readonly indices: Column | number;
}

export function timeFault(what: 'by' | 'at', dtype: DType, within?: 'segment' | 'group'): Raises {
  return (code) =>
    invalid(
      `${what}[${indexOfFault(code)}] is ${isFloat(dtype) ? 'NaN or ' : ''}below the time before it` +
        `${within ? ` in its ${within}` : ''}, but times may not fall. Put the items in order with argsort() and gather().`,
    );
}

export function* checkTimes(runner: Runner, { column, dtype, raises, lines, indices }: Times): Work {
  const listed = typeof indices === 'number' ? [] : [indices];
  const beside = [...listed, ...(lines ?? [])];
  const check = checkKernel(`times ${dtype} ${listed.length} ${!!lines}`, () => ({
    inputs: [column, column, ...beside].map(({ storage }) => storage),
    raises,
    code(loaded) {
      const [earlier, later] = loaded.slice(0, 2).map((time) => decode(dtype, time)) as [Term, Term];
      const [begin, end] = loaded.slice(2 + listed.length);
      // `position` is that of the earlier time.
      const falls = allOf([begin && le(begin, POSITION), lt(later, earlier)])!;
      const faulty = allOf([begin && lt(begin, end!), isFloat(dtype) ? or(falls, isNaN(later)) : falls])!;
      return faultAt(faulty, listed.length ? loaded[2] : undefined);
    },
  }));
  const compare = (distance: number, length: number): Work =>
    verify(
      runner,
      { ...check, raises },
      [slice(column, 0, length), ...sliceAll([column, ...beside], distance, length)],
      {
        origin: shifted(START, { index: listed.length ? 0 : (indices as number) + distance }),
      },
    );
  // The first time has none before it, and is compared with itself.
  if (isFloat(dtype) && column.length) yield* compare(0, 1);
  if (column.length) yield* compare(1, column.length - 1);
}
