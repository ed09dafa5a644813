// nodejs-polars, on Series that are built before the clock starts.
import { MEAN_GAP } from '../../work/columns/times';
import type { Library, Load } from './library';

interface Series
  extends Record<'sum' | 'max' | 'median', () => number>, Record<'cumSum' | 'sort' | 'argSort', () => Series> {
  readonly length: number;
  ewmMean(alpha: number, adjust: boolean): Series;
  rollingMax(window: number): Series;
  rollingSum(window: number): Series;
  rollingMean(options: { windowSize: number; minPeriods: number }): Series;
  rollingStd(options: { windowSize: number; minPeriods: number }): Series;
  rollingMedian(window: number): Series;
  get(index: number): number | bigint;
}

interface Frame {
  filter(test: unknown): Frame;
  sort(column: string): Frame;
  groupBy(column: string): { agg(expression: unknown): Frame };
  groupByRolling(options: { indexColumn: string; period: string }): { agg(expression: unknown): Frame };
  getColumn(name: string): Series;
}

interface Polars {
  version: string;
  col(name: string): Record<'sum' | 'mean', () => unknown> & { gt(value: number): unknown };
  Float32: unknown;
  Float64: unknown;
  Series(name: string, values: ArrayLike<number | null>, dtype?: unknown): Series;
  DataFrame(columns: Series[]): Frame;
}

export function polars(load: Load): Library {
  const pl = load<Polars>('nodejs-polars');
  return {
    description: `nodejs-polars ${pl.version}`,
    trial({ work, dtype, window, stride, threshold, alpha, task }, input) {
      const withGaps = { windowSize: window, minPeriods: 2 };
      const spellings: Record<string, (x: Series, frame: Frame) => Series | number> = {
        'reduce sum': (x) => x.sum(),
        'sum-to-host': (x) => x.sum(),
        'reduce max': (x) => x.max(),
        'reduce median': (x) => x.median(),
        'scan sum': (x) => x.cumSum(),
        'scan ema': (x) => x.ewmMean(alpha, false),
        compact: (_, frame) => frame.filter(pl.col('x').gt(threshold)).getColumn('x'),
        'pool max': (x) => x.rollingMax(window),
        'pool sum': (x) => x.rollingSum(window),
        'pool median': (x) => x.rollingMedian(window),
        'pool mean skipNaN': (x) => x.rollingMean(withGaps),
        'pool std skipNaN': (x) => x.rollingStd(withGaps),
        sort: (x) => x.sort(),
        argsort: (x) => x.argSort(),
        'groups sum': (_, frame) => frame.groupBy('groups').agg(pl.col('x').sum()).sort('groups').getColumn('x'),
        'time mean': (_, frame) =>
          frame
            .groupByRolling({ indexColumn: 'by', period: `${window * MEAN_GAP}i` })
            .agg(pl.col('x').mean())
            .getColumn('x'),
      };
      const spelling = spellings[work];
      // It leaves out empty groups, of which skewed keys have some in the middle.
      if (!spelling || stride > 1 || task.groups?.spread) return undefined;
      // Polars skips nulls, not NaN.
      const withNulls = (): (number | null)[] => Array.from(input(), (value) => (Number.isNaN(value) ? null : value));
      const x = task.skipNaN
        ? pl.Series('x', withNulls(), dtype === 'f32' ? pl.Float32 : pl.Float64)
        : pl.Series('x', input());
      const keys = (['groups', 'by'] as const).filter((name) => task[name]);
      const frame = pl.DataFrame([x, ...keys.map((name) => pl.Series(name, input(name)))]);
      const lead = work.startsWith('pool') ? window - 1 : 0;
      let result: Series | number;
      return {
        run: () => void (result = spelling(x, frame)),
        read: (indices) => indices.map((index) => itemOf(result, index + lead)),
      };
    },
  };
}

/** Past its end are the empty groups. */
function itemOf(result: Series | number, index: number): number {
  if (typeof result === 'number') return result;
  return index < result.length ? Number(result.get(index)) : 0;
}
