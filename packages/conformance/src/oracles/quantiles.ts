// Quantiles, from a list of the items that is kept in order.
import { ops } from '../support/api';
import { bitsOf, type DType, isBig, isFloat, isHalf, type Value } from '../support/dtypes';
import { ANY_ZERO, epsilonOf, type Loop, type Subject } from './loop';
import { compare } from './order';

export const METHODS = ['linear', 'midpoint', 'lower', 'higher', 'nearest'] as const;
type Method = (typeof METHODS)[number];

const rising = (a: Value, b: Value): number => compare(a, b, {});

class Quantile implements Loop {
  private sorted: Value[] = [];
  /** Items that are not yet in `sorted`. */
  private added: Value[] = [];

  constructor(
    private readonly q: number,
    private readonly method: Method,
    private readonly result: DType,
  ) {}

  add(item: Value): void {
    this.added.push(item);
  }

  drop(item: Value): void {
    this.settle();
    this.sorted.splice(this.placeOf(item), 1);
  }

  value(): Value {
    const [low, high, fraction] = this.neighbours();
    if (this.method !== 'linear' && this.method !== 'midpoint') return low;
    if (Object.is(low, high)) return Number(low);
    const share = this.method === 'linear' ? fraction : 0.5;
    return Number(low) * (1 - share) + Number(high) * share;
  }

  bound(): number {
    const [low, high] = this.neighbours().map(Number) as [number, number];
    const size = Math.max(Math.abs(low), Math.abs(high));
    if (Object.is(low, high) || !Number.isFinite(size)) return 0;
    return 2 * epsilonOf(this.result) * size + ANY_ZERO;
  }

  private neighbours(): [low: Value, high: Value, fraction: number] {
    this.settle();
    const { sorted, method, result } = this;
    if (!sorted.length || Number.isNaN(sorted.at(-1))) {
      const none = isFloat(result) ? NaN : isBig(result) ? 0n : 0;
      return [none, none, 0];
    }
    const rank = this.q * (sorted.length - 1);
    const [below, above] = [Math.floor(rank), Math.ceil(rank)];
    const nearest = rank - below === 0.5 ? below + (below % 2) : Math.round(rank);
    const only = { linear: undefined, midpoint: undefined, lower: below, higher: above, nearest }[method];
    return [sorted[only ?? below]!, sorted[only ?? above]!, rank - below];
  }

  private settle(): void {
    if (this.added.length > 8) this.sorted = this.sorted.concat(this.added).sort(rising);
    else for (const item of this.added) this.sorted.splice(this.placeOf(item), 0, item);
    this.added = [];
  }

  private placeOf(item: Value): number {
    let [from, to] = [0, this.sorted.length];
    while (from < to) {
      const middle = (from + to) >>> 1;
      if (rising(this.sorted[middle]!, item) < 0) from = middle + 1;
      else to = middle;
    }
    return from;
  }
}

/** By default the median. */
export function quantile(dtype: DType, q = 0.5, method: Method = 'linear'): Subject {
  const interpolates = method === 'linear' || method === 'midpoint';
  const float = dtype === 'f32' || bitsOf(dtype) <= 16 ? 'f32' : 'f64';
  const result = interpolates || isHalf(dtype) ? float : dtype;
  const isMedian = q === 0.5 && method === 'linear';
  return {
    name: `${isMedian ? 'median' : `quantile(${q}, ${method})`} of ${dtype}`,
    operator: isMedian ? ops.median() : ops.quantile(q, { method }),
    inputs: [{ dtype, data: 'any' }],
    outputs: [{ dtype: result }],
    loop: () => new Quantile(q, method, result),
  };
}
