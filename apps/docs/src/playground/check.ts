// Holds a result against a plain loop in double precision, which shares no code with Upsweep.
import { formatCount } from './format';
import { type Settings, takesTest, type Verdict } from './messages';
import type { Floats } from './series';

/** How many items the loop may visit for the windows of a pool. */
const WINDOW_BUDGET = 2 ** 22;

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

  add(item: number): void {
    if (Number.isNaN(item)) return;
    this.count++;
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

/** Each operator's value, and what its error bound is a share of. */
const REFERENCES: Record<Settings['operator'], [value: Measure, scale: Measure]> = {
  min: [({ min }) => min, () => 0],
  max: [({ max }) => max, () => 0],
  sum: [({ sum }) => sum, ({ magnitude }) => magnitude],
  mean: [({ sum, count }) => sum / count, ({ magnitude, count }) => magnitude / count],
  std: [std, (loop) => std(loop) + Math.abs(loop.mean)],
  norm: [norm, norm],
};

function differs(index: number, got: number | undefined, wanted: number | undefined): Verdict {
  const text = `Result ${formatCount(index)} is ${got ?? 'missing'}, but a plain loop gives ${wanted ?? 'none'}.`;
  return { agrees: false, text };
}

function agrees(checked: number, total: number): Verdict {
  const which = `${checked < total ? `${formatCount(checked)} of` : 'all'} ${formatCount(total)} results`;
  return { agrees: true, text: `Checked: a plain loop agrees${total > 1 ? ` on ${which}` : ''}.` };
}

function checkSelection(items: Floats, result: ArrayLike<number>, settings: Settings, limit: number): Verdict {
  const keeps = settings.primitive === 'compact';
  let count = 0;
  for (const item of items) {
    if (!(item > limit)) continue;
    if (keeps && result[count] !== item) return differs(count, result[count], item);
    count++;
  }
  if (keeps) return result.length === count ? agrees(count, count) : differs(count, result[count], undefined);
  return result[0] === count ? agrees(1, 1) : differs(0, result[0], count);
}

function checkFold(items: Floats, result: ArrayLike<number>, { primitive, operator, window }: Settings): Verdict {
  const [value, scale] = REFERENCES[operator];
  // For f64, the loop's own rounding is far above Upsweep's bound.
  const tolerance = items instanceof Float32Array ? 1e-5 : 1e-9;
  const matches = (got: number | undefined, wanted: number, loop: Loop): boolean =>
    got === wanted || Object.is(got, wanted) || Math.abs(got! - wanted) / tolerance <= scale(loop);

  if (primitive === 'pool') {
    const checked = Math.min(items.length, Math.ceil(WINDOW_BUDGET / Math.min(window, items.length)));
    for (let sample = 0; sample < checked; sample++) {
      const last = Math.round((sample * (items.length - 1)) / Math.max(checked - 1, 1));
      const loop = new Loop();
      for (let i = Math.max(last + 1 - window, 0); i <= last; i++) loop.add(items[i]!);
      const wanted = loop.count ? value(loop) : NaN;
      if (!matches(result[last], wanted, loop)) return differs(last, result[last], wanted);
    }
    return agrees(checked, items.length);
  }

  const loop = new Loop();
  const first = primitive === 'scan' ? 0 : items.length - 1;
  for (let i = 0; i < items.length; i++) {
    loop.add(items[i]!);
    if (i < first) continue;
    const wanted = value(loop);
    if (!matches(result[i - first], wanted, loop)) return differs(i - first, result[i - first], wanted);
  }
  return agrees(items.length - first, items.length - first);
}

export function check(items: Floats, result: ArrayLike<number>, settings: Settings, limit: number): Verdict {
  return takesTest(settings) ? checkSelection(items, result, settings, limit) : checkFold(items, result, settings);
}
