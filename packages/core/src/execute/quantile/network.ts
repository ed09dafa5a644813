// The quantiles of small windows, in one pass: each result loads its items and runs them through a sorting network.
import type { Work } from '../../base/work';
import type { Axis, Window } from '../../contract/plan';
import { spanOf, startsOf, wholeLine } from '../../contract/windows';
import { sortedWindows } from '../../fusion/network';
import * as t from '../../ir/term';
import { type Column, slice, sliceAll } from '../column';
import { divide } from '../lines';
import { copyColumn, newColumn } from '../moves';
import type { Pass, Scope } from '../pass';
import { activeResults } from '../active-results';
import type { Job, Keyed } from './job';

/** A costlier item is worked out once, rather than for each window that holds it. */
const MOST_ITEM_NODES = 32;
/** How many neighbouring windows share a network: up to half the size. Longer runs scatter their stores too widely. */
const RUNS = [8, 4, 2];
/** Below this, one launch is cheaper than three that do less. */
const FEWEST_SLIDING_RESULTS = 2 ** 14;

interface Rows {
  readonly height: number;
  readonly vertical: Window;
}

interface Tap {
  readonly loaded: readonly t.Term[];
  /** Nothing if it always does. */
  readonly exists?: t.Term | undefined;
}

function liesInside(window: Window, length: number): boolean {
  return !window.before && startsOf(window) - 1 + spanOf(window) <= length;
}

/** If `isWhole`, every tap exists. Each output after the first has one tap more, and its window starts one later. */
function networkPass<Name extends string>(
  job: Job,
  items: Keyed,
  { size, isWhole, ...pass }: Pass<Name> & { readonly size: number; readonly isWhole: boolean },
  tapsOf: (scope: Scope<Name>) => Tap[],
): Work {
  const isFull = isWhole && !job.code.hasGaps;
  // Fewer items have no later places.
  const full = job.placesAmong(size);
  const named = job.pass(`${pass.name} ${size} ${isWhole} ${full.low} ${full.high}`, items);
  return job.resultPass({ ...pass, ...named }, (scope) => {
    const taps = tapsOf(scope).map(({ loaded, exists }) => {
      const { key, present } = items.read(loaded);
      if (isWhole) return { key, present };
      return { key: t.select(exists!, key, job.greatestKey), present: t.select(exists!, present, 0) };
    });
    const keys = taps.map(({ key }) => key);
    return sortedWindows(keys, size).map((sorted, first) => {
      const nans = job.nanFlag(sorted.at(-1)!);
      if (isFull) return { count: t.constant('u32', size), low: sorted[full.low]!, high: sorted[full.high]!, nans };
      const count = taps
        .slice(first, first + size)
        .map(({ present }) => present)
        .reduce((sum, present) => t.add(sum, present));
      const keyAt = (place: t.Term): t.Term =>
        sorted.slice(0, full.high + 1).reduce((found, key, at) => t.select(t.eq(place, at), key, found));
      const { low, high } = scope.placesAmong(count);
      return { count, low: keyAt(low), high: keyAt(high), nans };
    });
  });
}

/** Windows of any geometry, for the results from number `first` on. */
function* gatherWindows(
  job: Job,
  items: Keyed,
  [{ outer, length, inner }, window, { height, vertical }]: [Omit<Axis, 'kind'>, Window, Rows],
  first: number,
  outputs: readonly Column[],
): Work {
  const { activeLength } = job.fold;
  const [hasLines, hasRows, hasInner] = [outer * vertical.results > 1, height * vertical.results > 1, inner > 1];
  const { stride, dilation, before, results } = window;
  const rows = { down: vertical.stride, apart: vertical.dilation, above: vertical.before, rows: vertical.results };
  const pass = {
    name: `network ${vertical.size} ${hasLines} ${hasRows} ${hasInner} ${!!activeLength}`,
    size: vertical.size * window.size,
    isWhole: liesInside(window, length) && liesInside(vertical, height) && !activeLength,
    tables: activeLength ? [...items.columns, activeLength] : items.columns,
    outputs,
    numbers: { first, length, inner, height, stride, dilation, before, results, ...rows },
    activeLength: yield* activeResults(job.runner, job.length, window, job.fold.activeLength),
  };
  yield* networkPass(job, items, pass, ({ at, tables, numbers }) => {
    const zero = t.constant('u32', 0);
    const result = t.add(at, numbers.first);
    const [place, channel] = hasInner ? divide(result, numbers.inner) : [result, zero];
    const [line, column] = hasLines ? divide(place, numbers.results) : [zero, place];
    const [slab, row] = hasRows ? divide(line, numbers.rows) : [line, zero];
    const width = activeLength ? t.min(tables.at(-1)!(zero), numbers.length) : numbers.length;
    // What lies before the start wraps round to beyond the end.
    const [left, top] = [
      t.sub(t.mul(column, numbers.stride), numbers.before),
      t.sub(t.mul(row, numbers.down), numbers.above),
    ];
    return Array.from({ length: pass.size }, (_, tap) => {
      const x = t.add(left, t.mul(numbers.dilation, tap % window.size));
      const y = t.add(top, t.mul(numbers.apart, Math.floor(tap / window.size)));
      const pixel = t.add(t.mul(t.add(t.mul(slab, numbers.height), y), numbers.length), x);
      const position = hasInner ? t.add(t.mul(pixel, numbers.inner), channel) : pixel;
      const loaded = items.columns.map((_, field) => tables[field]!(position));
      return { loaded, exists: t.and(t.lt(x, width), t.lt(y, numbers.height)) };
    });
  });
}

/** Whole windows of neighbours from the first item on, `run` of them at a time, which share most of their network. */
function* slideWindows(job: Job, items: Keyed, size: number, run: number, output: Column): Work {
  const target = output.host ? yield* newColumn(job.runner, output.storage, output.length) : output;
  const stride = run * (target.stride ?? 1);
  const outputs = Array.from({ length: run }, (_, first) =>
    slice({ ...slice(target, first, 1), stride }, 0, output.length / run),
  );
  const pass = { name: 'sliding network', size, isWhole: true, tables: items.columns, outputs };
  yield* networkPass(job, items, pass, ({ at, tables }) =>
    Array.from({ length: size + run - 1 }, (_, tap) => ({
      loaded: tables.map((column) => column(t.add(t.mul(at, run), tap))),
    })),
  );
  if (output.host) yield* copyColumn(job.runner, target, output);
}

/** `rows` make the windows 2-D, with `axis` along a row. */
export function* selectByNetwork(
  job: Job,
  axis: Omit<Axis, 'kind'>,
  window: Window,
  rows: Rows = { height: 1, vertical: wholeLine(1) },
): Work {
  const items = yield* job.items(MOST_ITEM_NODES);
  const { outputs, activeLength } = job.fold;
  const { length } = outputs[0]!;
  const gather = (first: number, end: number): Work =>
    gatherWindows(job, items, [axis, window, rows], first, sliceAll(outputs, first, end - first));
  const slides = job.length === axis.length && length === window.results && window.stride === 1 && !activeLength;
  const run = RUNS.find((each) => 2 * each <= window.size + 1) ?? 1;
  const whole = run * Math.floor(Math.min(axis.length - window.size + 1, length - window.before) / run);
  if (
    !slides ||
    window.dilation > 1 ||
    run === 1 ||
    rows.vertical.size > 1 ||
    rows.vertical.before ||
    whole < FEWEST_SLIDING_RESULTS
  ) {
    return yield* gather(0, length);
  }
  yield* gather(0, window.before);
  yield* slideWindows(job, items, window.size, run, slice(outputs[0]!, window.before, whole));
  yield* gather(window.before + whole, length);
}
