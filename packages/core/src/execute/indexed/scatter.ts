// `scatter`. Items first bid for their places with their positions, and the greatest bid wins. No order of threads can
// change that, so the last of equal indices wins on every backend. One thread that goes in order needs no bids.
import type { Work } from '../../base/work';
import { NO_INDEX } from '../../contract/plan';
import { add, constant, eq, lt, ne, select, sub, type Term } from '../../ir/term';
import type { Column } from '../column';
import { asBits, bitsFor, checkFits, copyColumn, fillColumn, newColumn, resident } from '../moves';
import { mapPass, scatterPass } from '../pass';
import { fits } from '../piece';
import type { Runner } from '../runner';
import { type Indices, outOfRange, rangeFault, reachOf } from './indices';

export interface Scatter {
  readonly columns: readonly Column[];
  readonly indices: Indices;
  readonly mask: Column | undefined;
  /** The bits for the places that get no item. Without them, those keep what they held. */
  readonly fills: readonly bigint[] | undefined;
  readonly outputs: readonly Column[];
  readonly activeLength: Column | undefined;
}

/** With this many places an item, it pays to visit only the places that the indices name. */
const SPARSE = 4;

/** Takes each item to its place in `output`: the item of `column`, in turn, or else its bid. */
function toPlaces(runner: Runner, job: Scatter, output: Column, column?: Column): Work {
  const { indices, mask, activeLength } = job;
  const { length } = job.outputs[0]!;
  return scatterPass(
    runner,
    {
      ...(column ? { name: 'send in order', combine: 'store', inOrder: true } : { name: 'bid', combine: 'max' }),
      inputs: [indices.column, mask, column].filter((input) => !!input),
      outputs: [output],
      activeLength,
      numbers: { reach: reachOf(indices, length) },
      raises: (code) => outOfRange(indices, code, length, 'the result'),
    },
    ({ items, at, numbers: { reach } }) => {
      const index = mask ? select(ne(items[1]!, 0), items[0]!, NO_INDEX) : items[0]!;
      return [select(lt(index, reach), index, NO_INDEX), column ? items.at(-1)! : add(at, 1), rangeFault(index, reach)];
    },
  );
}

/** Leaves in `winners` one more than the position of each place's last item, and 0 at the others if it `clearsAll`. */
function* bid(runner: Runner, job: Scatter, winners: Column, clearsAll: boolean): Work {
  const { indices, activeLength } = job;
  if (clearsAll) {
    yield* fillColumn(runner, winners, 0n);
  } else {
    const pass = {
      name: 'clear',
      combine: 'store',
      inputs: [indices.column],
      outputs: [winners],
      activeLength,
    } as const;
    yield* scatterPass(runner, pass, ({ items: [index] }) => [index!, constant('u32', 0)]);
  }
  yield* toPlaces(runner, job, winners);
}

/** Each place fetches its winner. */
function fetchWinners(runner: Runner, winners: Column, column: Column, output: Column, fill?: bigint): Work {
  return mapPass(
    runner,
    {
      name: 'fetch winners',
      inputs: fill === undefined ? [winners, output] : [winners],
      tables: [column],
      outputs: [output],
      numbers: { fill: bitsFor(column, fill ?? 0n) },
    },
    ({ items, tables: [source], numbers }) => {
      const [winner, held = numbers.fill] = items as [Term, Term?];
      return [select(eq(winner, 0), held, source!(sub(winner, 1)))];
    },
  );
}

/** Each winner goes to its place. */
function* sendWinners(
  runner: Runner,
  job: Scatter,
  winners: Column,
  column: Column,
  output: Column,
  fill?: bigint,
): Work {
  const target = yield* resident(runner, output);
  if (fill !== undefined) yield* fillColumn(runner, target, fill);
  yield* scatterPass(
    runner,
    {
      name: 'send winners',
      combine: 'store',
      inputs: [job.indices.column, column],
      tables: [winners],
      outputs: [target],
      activeLength: job.activeLength,
    },
    ({ items: [index, item], at, tables: [winner] }) => [
      select(eq(winner!(index!), add(at, 1)), index!, NO_INDEX),
      item!,
    ],
  );
  if (target !== output) yield* copyColumn(runner, target, output);
}

function* scatterInOrder(runner: Runner, job: Scatter): Work {
  for (const [field, output] of job.outputs.map(asBits).entries()) {
    if (job.fills) yield* fillColumn(runner, output, job.fills[field]!);
    yield* toPlaces(runner, job, output, asBits(job.columns[field]!));
  }
}

export function* scatter(runner: Runner, job: Scatter): Work {
  const { columns, fills, outputs } = job;
  const { length } = outputs[0]!;
  checkFits(runner, 'The result of scatter', length, 4);
  if (runner.backend.scattersInOrder && length && outputs.every(({ host }) => host))
    return yield* scatterInOrder(runner, job);
  const mayBeFew = !!job.activeLength || columns[0]!.length * SPARSE < length;
  const sends = (!fills && mayBeFew) || !fits(columns, runner.backend.limits, true);
  // With no place at all, the indices are still checked.
  const winners = yield* newColumn(runner, 'u32', length || 1);
  yield* bid(runner, job, winners, !sends);
  if (!length) return;
  for (const [field, column] of columns.entries()) {
    const moved = [winners, asBits(column), asBits(outputs[field]!), fills?.[field]] as const;
    yield* sends ? sendWinners(runner, job, ...moved) : fetchWinners(runner, ...moved);
  }
}
