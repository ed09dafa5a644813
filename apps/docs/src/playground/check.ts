// Holds a result against plain loops in double precision, which share no code with Upsweep.
import type { Result, Wish } from './calls';
import type { Floats, Series } from './data/dataset';
import { formatCount } from './format';
import type { Verdict } from './messages';

/** How many items the loops may visit, where each result needs a loop of its own. */
const BUDGET = 2 ** 22;

/** Takes items one by one, and passes over NaN as the option `skipNaN` does. */
class Loop {
  count = 0;
  min = Infinity;
  max = -Infinity;
  sum = 0;
  magnitude = 0;
  squares = 0;
  mean = 0;
  scatter = 0;
  readonly kept: number[] | undefined;

  constructor(keeps: boolean) {
    this.kept = keeps ? [] : undefined;
  }

  add(item: number): void {
    if (Number.isNaN(item)) return;
    this.count++;
    this.kept?.push(item);
    this.min = Math.min(this.min, item);
    this.max = Math.max(this.max, item);
    this.sum += item;
    this.magnitude += Math.abs(item);
    this.squares += item * item;
    const gap = item - this.mean;
    this.mean += gap / this.count;
    this.scatter += gap * (item - this.mean);
  }
}

type Measure = (loop: Loop) => number;

const std: Measure = ({ count, scatter }) => (count > 1 ? Math.sqrt(scatter / (count - 1)) : NaN);
const norm: Measure = ({ squares }) => Math.sqrt(squares);
const median: Measure = ({ kept, count }) => {
  const sorted = Float64Array.from(kept!).sort();
  return count ? sorted[(count - 1) >> 1]! / 2 + sorted[count >> 1]! / 2 : NaN;
};

/** Each operator's value, and what its error bound is a share of. */
const REFERENCES: Record<Wish['operator'], [value: Measure, scale: Measure]> = {
  min: [({ min }) => min, () => 0],
  max: [({ max }) => max, () => 0],
  sum: [({ sum }) => sum, ({ magnitude }) => magnitude],
  mean: [({ sum, count }) => sum / count, ({ magnitude, count }) => magnitude / count],
  median: [median, ({ min, max }) => Math.max(-min, max)],
  std: [std, (loop) => std(loop) + Math.abs(loop.mean)],
  norm: [norm, norm],
};

/** The place of a result, what it should be, and what its error bound is a share of. */
type Expect = (at: number, wanted: number, scale?: number) => void;

/** The rows of each group. */
function rowsByGroup({ items, groups }: Series): ArrayLike<number>[] {
  if (!groups) return [new Uint32Array(items.length).map((_, row) => row)];
  const lists = groups.labels.map((): number[] => []);
  groups.ids.forEach((group, row) => lists[group]!.push(row));
  return lists;
}

/** The first and last of `rows` that the result at `place` takes in. */
function windowAt(rows: ArrayLike<number>, place: number, { time }: Series, wish: Wish): [number, number] {
  if (wish.primitive === 'scan') return [0, place];
  if (!time) return [Math.max(place + 1 - wish.window, 0), place];
  const timeAt = (other: number): number => time.items[rows[other]!]!;
  const now = timeAt(place);
  const start = time.items instanceof Float32Array ? Math.fround(now - wish.window) : now - wish.window;
  let [first, last] = [place, place];
  while (first > 0 && (timeAt(first - 1) > start || timeAt(first - 1) === now)) first--;
  while (last + 1 < rows.length && timeAt(last + 1) === now) last++;
  return [first, last];
}

function expectFolds(series: Series, wish: Wish, expect: Expect): void {
  const { items } = series;
  const { primitive, operator } = wish;
  const [value, scale] = REFERENCES[operator];
  const keeps = operator === 'median';

  rowsByGroup(series).forEach((rows, group) => {
    if (primitive === 'reduce' || (primitive === 'scan' && !keeps)) {
      const loop = new Loop(keeps);
      for (let place = 0; place < rows.length; place++) {
        loop.add(items[rows[place]!]!);
        if (primitive === 'scan') expect(rows[place]!, value(loop), scale(loop));
      }
      if (primitive === 'reduce') expect(group, value(loop), scale(loop));
      return;
    }
    for (let place = 0, step; place < rows.length; place += step) {
      const [first, last] = windowAt(rows, place, series, wish);
      const loop = new Loop(keeps);
      for (let other = first; other <= last; other++) loop.add(items[rows[other]!]!);
      expect(rows[place]!, loop.count ? value(loop) : NaN, scale(loop));
      step = Math.ceil(((last - first + 1) * items.length) / BUDGET);
    }
  });
}

function countsOf(items: Floats, edges: Float64Array): Uint32Array {
  const counts = new Uint32Array(edges.length - 1);
  for (const item of items.filter(Number.isFinite)) {
    let [low, high] = [0, counts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (edges[middle]! <= item) low = middle;
      else high = middle - 1;
    }
    counts[low]!++;
  }
  return counts;
}

function greatest(items: Floats, count: number): number[] {
  const best = items
    .filter((item) => !Number.isNaN(item))
    .sort()
    .reverse();
  return Array.from({ length: Math.min(count, items.length) }, (_, at) => best[at] ?? -Infinity);
}

/** The whole result of a call that rounds nothing. */
function exactResult(
  items: Floats,
  { primitive, limit, count }: Wish,
  { edges }: Result,
): ArrayLike<number> | undefined {
  const passing = (): Floats => items.filter((item) => item > limit);
  if (primitive === 'vote.count') return [passing().length];
  if (primitive === 'compact') return passing();
  if (primitive === 'sort') return items.toSorted();
  if (primitive === 'topK') return greatest(items, count);
  return edges && countsOf(items, edges);
}

export function check(series: Series, wish: Wish, result: Result): Verdict {
  const { items, groups } = series;
  const { values } = result;
  // For f64, the loop's own rounding is far above Upsweep's bound.
  const tolerance = items instanceof Float32Array ? 1e-5 : 1e-9;
  let checked = 0;
  let fault: string | undefined;
  const expect: Expect = (at, wanted, scale = 0) => {
    const got = values[at]!;
    checked++;
    if (got === wanted || Object.is(got, wanted) || Math.abs(got - wanted) / tolerance <= scale) return;
    fault ??= `Result ${formatCount(at)} is ${got ?? 'missing'}, but a plain loop gives ${wanted}.`;
  };

  const exact = exactResult(items, wish, result);
  if (exact) for (let at = 0; at < exact.length; at++) expect(at, exact[at]!);
  else expectFolds(series, wish, expect);
  const length = exact?.length ?? (wish.primitive === 'reduce' ? (groups?.labels.length ?? 1) : items.length);
  if (values.length !== length) fault ??= `There are ${values.length} results, but a plain loop gives ${length}.`;
  if (fault) return { agrees: false, text: `Wrong. ${fault}` };

  const which =
    checked < length
      ? `Every result in a sample of ${formatCount(checked)} matches`
      : length === 1
        ? 'The result matches'
        : `All ${formatCount(length)} results match`;
  return { agrees: true, text: `Correct. ${which} a plain JavaScript loop.` };
}
