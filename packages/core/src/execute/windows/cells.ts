// Folds ranges of items that have been cut into cells: a range is a suffix of one cell, a few whole ones, and a prefix
// of another. Two scans give every prefix and suffix, so the cost does not depend on how long the ranges are.
import { wait, type Work } from '../../base/work';
import { cellScanKernel } from '../../fusion/cells';
import { identityTerms } from '../../fusion/fold';
import { inline } from '../../ir/build';
import { eq, lt, select, sub, type Term } from '../../ir/term';
import { type Column, slice } from '../column';
import { launch, quantileWork } from '../launch';
import { newColumn } from '../moves';
import { mapPass } from '../pass';
import { flat } from '../piece';
import type { Runner } from '../runner';
import type { Piece, Ranges } from './series';

type Fold = Pick<Piece, 'kernel' | 'inputs' | 'outputs' | 'activeLength'>;

export interface Cells {
  /** The most whole cells between the first and the last that a range touches. No range lies strictly inside a cell. */
  readonly middles: number;
  /** No range has more items, if that is known. */
  readonly widest?: number;
  /** No range reaches past this count on the device, if there is one. */
  readonly activeItems: Column | undefined;
  /** Writes a byte for each item and one for the end, which is 1 where a cell starts. */
  markStarts(starts: Column): Work;
}

function* scanCells(runner: Runner, fold: Fold, starts: Column, reverse: boolean): Work<Column[]> {
  const length = starts.length - 1;
  const kernel = cellScanKernel(fold.kernel, reverse);
  const [inputs, outputs] = [
    [...fold.inputs, slice(starts, Number(reverse), length)],
    yield* runner.scratch(kernel.outputs, length),
  ];
  yield* launch(runner, { kind: 'scan', kernel, inputs, outputs, geometry: flat(length), exclusive: false, reverse });
  return outputs;
}

function* foldByCells(runner: Runner, fold: Fold, ranges: Ranges, { middles, markStarts }: Cells): Work {
  const { kernel, outputs, activeLength } = fold;
  const { operator, raises } = kernel;
  const starts = yield* newColumn(runner, 'u8', fold.inputs[0]!.length + 1);
  yield* markStarts(starts);
  const tables = [
    ...(yield* scanCells(runner, fold, starts, false)),
    ...(yield* scanCells(runner, fold, starts, true)),
  ];

  const pass = { name: `join cells ${middles} ${kernel.key}`, callWords: kernel.paramWords, raises };
  yield* mapPass(runner, { ...pass, inputs: ranges, tables, outputs, activeLength }, ({ items, tables }) => {
    const [begin, end] = items as [Term, Term];
    const [prefixes, suffixes] = [tables.slice(0, tables.length / 2), tables.slice(tables.length / 2)];
    const either = (condition: Term, yes: Term[], no: Term[]): Term[] =>
      yes.map((x, at) => select(condition, x, no[at]!));
    const prefix = prefixes.map((field) => field(sub(end, 1)));
    const lastCell = sub(prefix.pop()!, 1);
    const suffix = suffixes.map((field) => field(begin));
    let nextCell = suffix.pop()!;

    let total = either(eq(begin, lastCell), prefix, suffix);
    for (let cell = 0; cell < middles; cell++) {
      const whole = suffixes.map((field) => field(nextCell));
      const afterIt = whole.pop()!;
      total = either(lt(nextCell, lastCell), inline(operator.combine, [...total, ...whole]), total);
      nextCell = afterIt;
    }
    total = either(lt(begin, lastCell), inline(operator.combine, [...total, ...prefix]), total);
    return inline(operator.finish, either(lt(begin, end), total, identityTerms(operator)));
  });
}

/** One result a range. A quantile has no state to scan, and selects from the ranges as they are. */
export function* foldRanges(runner: Runner, fold: Fold, ranges: Ranges, cells: Cells): Work {
  if (!fold.kernel.quantile) return yield* foldByCells(runner, fold, ranges, cells);
  const { quantilesOfRanges } = yield* wait(quantileWork());
  const [begin, end] = ranges;
  yield* quantilesOfRanges(
    runner,
    { ...fold, geometry: flat(fold.inputs[0]!.length) },
    { begin, end, widest: cells.widest, activeItems: cells.activeItems },
  );
}
