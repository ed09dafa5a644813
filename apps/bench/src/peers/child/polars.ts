// nodejs-polars, on a Series that is built before the clock starts.
import type { Library, Load } from './library';

interface Series {
  sum(): number;
  max(): number;
  cumSum(): Series;
  toFrame(): { filter(test: unknown): { getColumn(name: string): Series } };
  ewmMean(alpha: number, adjust: boolean): Series;
  rollingMax(window: number): Series;
  rollingSum(window: number): Series;
  rollingStd(options: { windowSize: number; minPeriods: number }): Series;
  get(index: number): number;
}

interface Polars {
  version: string;
  col(name: string): { gt(value: number): unknown };
  Float32: unknown;
  Float64: unknown;
  Series(name: string, values: ArrayLike<number | null>, dtype?: unknown): Series;
}

export function polars(load: Load): Library {
  const pl = load<Polars>('nodejs-polars');
  return {
    description: `nodejs-polars ${pl.version}`,
    trial({ work, dtype, window, threshold, alpha }, input) {
      const spellings: Record<string, (x: Series) => Series | number> = {
        'reduce sum': (x) => x.sum(),
        'sum-to-host': (x) => x.sum(),
        'reduce max': (x) => x.max(),
        'scan sum': (x) => x.cumSum(),
        'scan ema': (x) => x.ewmMean(alpha, false),
        compact: (x) => x.toFrame().filter(pl.col('x').gt(threshold)).getColumn('x'),
        'pool max': (x) => x.rollingMax(window),
        'pool sum': (x) => x.rollingSum(window),
        'pool std skipNaN': (x) => x.rollingStd({ windowSize: window, minPeriods: 2 }),
      };
      const spelling = spellings[work];
      if (!spelling) return undefined;
      // Polars skips nulls, not NaN.
      const withNulls = (): (number | null)[] => Array.from(input(), (value) => (Number.isNaN(value) ? null : value));
      const x = work.endsWith('skipNaN')
        ? pl.Series('x', withNulls(), dtype === 'f32' ? pl.Float32 : pl.Float64)
        : pl.Series('x', input());
      let result: Series | number;
      return {
        run: () => void (result = spelling(x)),
        read: (indices) =>
          indices.map((index) => (typeof result === 'number' ? result : result.get(index + window - 1))),
      };
    },
  };
}
