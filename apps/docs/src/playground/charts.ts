// What to draw of a series and of a result.
import type { Result, Wish } from './calls';
import type { Series } from './data/dataset';
import { type Envelope, type Panel, takesOperator, takesTest } from './messages';

const PARTS = 720;

export function envelopeOf(items: ArrayLike<number>): Envelope {
  const parts = Math.min(PARTS, items.length);
  const envelope = { low: [] as number[], high: [] as number[] };
  for (let part = 0, i = 0; part < parts; part++) {
    let [low, high] = [Infinity, -Infinity];
    for (const end = Math.floor(((part + 1) * items.length) / parts); i < end; i++) {
      const item = items[i]!;
      if (item < low && item > -Infinity) low = item;
      if (item > high && item < Infinity) high = item;
    }
    envelope.low.push(low <= high ? low : NaN);
    envelope.high.push(low <= high ? high : NaN);
  }
  return envelope;
}

/** A result shares the input's chart where it has the same rows and the same scale. */
export function panelsOf(series: Series, envelope: Envelope, wish: Wish, { values }: Result, label: string): Panel[] {
  const { length } = series.items;
  const input = { label: series.value.name, isInput: true, ...envelope };
  const output = { label, ...envelopeOf(values) };
  const inPlace = takesOperator(wish) && (wish.primitive !== 'reduce' || !series.groups);
  if (inPlace && ['min', 'max', 'mean', 'median'].includes(wish.operator)) return [{ traces: [input, output], length }];
  const limit = takesTest(wish) ? [{ label: 'the limit', ...envelopeOf([wish.limit]) }] : [];
  const apart = values.length > 1 ? [{ traces: [output], length: values.length }] : [];
  return [{ traces: [input, ...limit], length }, ...apart];
}
