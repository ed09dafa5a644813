// The prefixes of a scan and the windows of a pool, as ranges of neighbouring keys.
import type { Work } from '../../base/work';
import type { PoolPlan, ScanPlan } from '../../contract/plan';
import { mostItems, spanOf, startsOf } from '../../contract/windows';
import * as t from '../../ir/term';
import { activeResults } from '../active-results';
import type { Column } from '../column';
import { divide, inLines, linePass, linesIn, writeLines } from '../lines';
import { newColumn } from '../moves';
import { mapPass } from '../pass';
import { placeInStrands, placeOfStrandItem, strandsOf } from '../strands';
import type { Job, Keyed } from './job';
import { type Ranges, selectInRanges } from './wavelet';

function* keysInLines(job: Job): Work<Keyed> {
  const stored = yield* job.storedKeys();
  return { ...stored, columns: yield* inLines(job.runner, stored.columns, job.fold.geometry) };
}

/** The ranges are line after line. */
function selectInLines(job: Job, keys: Keyed, ranges: Ranges, activeLength: Column | undefined): Work {
  return writeLines(job.runner, job.fold.outputs, job.fold.geometry, (outputs) =>
    selectInRanges(job, keys, ranges, { outputs, activeLength }),
  );
}

export function* selectInPrefixes(job: Job, { geometry, exclusive, reverse, activeLength }: ScanPlan<unknown>): Work {
  const { runner } = job;
  const keys = yield* keysInLines(job);
  const [begin, end] = (yield* runner.scratch(['u32', 'u32'], job.length)) as [Column, Column];
  const pass = { name: `prefixes ${exclusive} ${reverse}`, outputs: [begin, end], activeLength };
  yield* linePass(runner, geometry, pass, (line) => {
    const cut = t.max(t.min(t.add(line.position, Number(exclusive === reverse)), line.end), line.begin);
    return reverse ? [cut, line.end] : [line.begin, cut];
  });
  const widest = geometry.kind === 'axis' ? geometry.length : undefined;
  yield* selectInLines(job, keys, { begin, end, widest, activeItems: activeLength }, activeLength);
}

/** Puts each line's strands one after another, so that the items of a dilated window are neighbours. */
function* inStrands({ runner }: Job, keys: Keyed, length: number, dilation: number): Work<Keyed> {
  const columns: Column[] = [];
  for (const column of keys.columns) {
    columns.push(yield* newColumn(runner, column.storage, column.length));
    const pass = {
      name: 'strands',
      tables: [column],
      outputs: columns.slice(-1),
      numbers: strandsOf(length, dilation),
    };
    yield* mapPass(runner, pass, ({ at, tables: [items], numbers }) => {
      const [, place] = divide(at, numbers.length);
      return [items!(t.add(t.sub(at, place), placeOfStrandItem(place, numbers)))];
    });
  }
  return { ...keys, columns };
}

export function* selectInWindows(job: Job, { geometry, window, activeLength }: PoolPlan<unknown>): Work {
  const { runner } = job;
  const { size, stride, dilation, before, results } = window;
  const [isDilated, hasLines] = [dilation > 1, linesIn(geometry) > 1];
  let keys = yield* keysInLines(job);
  if (isDilated) keys = yield* inStrands(job, keys, geometry.length, dilation);

  const [begin, end] = (yield* runner.scratch(['u32', 'u32'], job.fold.outputs[0]!.length)) as [Column, Column];
  const activeWindows = yield* activeResults(runner, geometry.length, window, activeLength);
  const pass = {
    name: `windows ${isDilated} ${hasLines}`,
    tables: activeLength && [activeLength],
    outputs: [begin, end],
    activeLength: activeWindows,
    numbers: { ...strandsOf(geometry.length, dilation), size, stride, before, results },
  };
  yield* mapPass(runner, pass, ({ at, tables: [active], numbers }) => {
    const zero = t.constant('u32', 0);
    const inSteps = (places: t.Term): [t.Term, t.Term] =>
      isDilated ? divide(places, numbers.dilation) : [places, zero];
    const stepsOver = (from: t.Term, to: t.Term): t.Term =>
      t.select(t.lt(from, to), t.add(inSteps(t.sub(t.sub(to, from), 1))[0], 1), 0);
    const [line, result] = hasLines ? divide(at, numbers.results) : [zero, at];
    const start = t.mul(result, numbers.stride);
    const padded = t.min(stepsOver(start, numbers.before), numbers.size);
    const first = t.sub(t.add(start, t.mul(padded, numbers.dilation)), numbers.before);
    const length = active ? t.min(active(zero), numbers.length) : numbers.length;
    const inLine = isDilated ? placeInStrands(first, numbers) : first;
    const position = t.add(t.mul(line, numbers.length), inLine);
    return [position, t.add(position, t.min(t.sub(numbers.size, padded), stepsOver(first, length)))];
  });
  const areWhole = !before && startsOf(window) - 1 + spanOf(window) <= geometry.length && !activeLength;
  const ranges = { begin, end, widest: mostItems(window, geometry.length), areWhole };
  yield* selectInLines(job, keys, { ...ranges, activeItems: isDilated ? undefined : activeLength }, activeWindows);
}
