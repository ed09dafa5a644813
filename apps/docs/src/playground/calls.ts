// The call that the settings describe: as code to show, and as a function to run.
import { type Context, type DeviceArray, ops } from '@upsweep/core';
import type { Series } from './data/dataset';
import { type Settings, UNITS } from './messages';

type Floats = DeviceArray<'f32' | 'f64'>;

/** A series on a device, with room for a result. */
export interface Stage {
  readonly ctx: Context;
  readonly series: Series;
  readonly x: Floats;
  readonly out: Floats;
  readonly by: Floats | undefined;
  readonly groups: DeviceArray<'u32'> | undefined;
}

/** The settings, with the window in the unit of the times, and a limit. */
export interface Wish extends Pick<Settings, 'primitive' | 'operator' | 'window' | 'count'> {
  readonly limit: number;
}

export interface Result<Numbers = ArrayLike<number>> {
  readonly values: Numbers;
  /** Of `topK`. */
  readonly positions?: Numbers | undefined;
  /** Of a histogram. */
  readonly edges?: Float64Array | undefined;
}

export interface Call {
  readonly text: string;
  /** Whether its results are new arrays. */
  readonly allocates: boolean;
  run(): Promise<Result<number[] | DeviceArray<'f32' | 'f64' | 'u32'>>>;
}

export function wishOf(settings: Settings, { time }: Series, middle: number): Wish {
  const window = settings.window * (time?.column.kind === 'date' ? UNITS[settings.unit] : 1);
  return { ...settings, window, limit: settings.limit ?? middle };
}

/** Arrays go by the name of their option. */
function spelled(options: object): string {
  const words = Object.entries(options).map(([name, value]) =>
    typeof value === 'object' ? name : `${name}: ${typeof value === 'string' ? `'${value}'` : value}`,
  );
  return words.length ? `, { ${words.join(', ')} }` : '';
}

export function callOf({ ctx, series, x, out, by, groups }: Stage, wish: Wish): Call {
  const { primitive, operator, window, limit, count } = wish;
  const gaps = series.items.includes(NaN) ? { skipNaN: true } : {};
  const grouped = groups && { groups, groupCount: series.groups!.labels.length };
  // On floats, each of these operators gives the dtype of its input, as `max` does.
  const op = (ops[operator] as typeof ops.max)();
  const [folded, tested] = [`, ops.${operator}()`, `, (v) => v.gt(${limit})`];
  const call = <Options extends object>(
    argument: string,
    options: Options,
    run: (options: Options) => ReturnType<Call['run']>,
  ): Call => ({
    text: `await ctx.${primitive}(x${argument}${spelled(options)})`,
    allocates: !('out' in options),
    run: () => run(options),
  });

  switch (primitive) {
    case 'reduce':
      return grouped
        ? call(folded, { ...grouped, ...gaps }, async (options) => ({ values: await ctx.reduce(x, op, options) }))
        : call(folded, gaps, async (options) => ({ values: [await ctx.reduce(x, op, options)] }));
    case 'scan':
      return call(folded, { ...grouped, ...gaps, out }, async (options) => ({
        values: await ctx.scan(x, op, options),
      }));
    case 'pool': {
      const windows = by ? { by, window } : { window, padding: 'causal' as const };
      return call(folded, { ...windows, ...grouped, ...gaps, out }, async (options) => ({
        values: await ctx.pool(x, op, options),
      }));
    }
    case 'vote.count':
      return call(tested, {}, async () => ({ values: [await ctx.vote.count(x, (v) => v.gt(limit))] }));
    case 'compact':
      return call(tested, { out }, async (options) => ({ values: await ctx.compact(x, (v) => v.gt(limit), options) }));
    case 'sort':
      return call('', { out }, async (options) => ({ values: await ctx.sort(x, options) }));
    case 'topK':
      return call('', { k: count, ...gaps }, async (options) => {
        const { value, index } = await ctx.topK(x, options);
        return { values: value, positions: index };
      });
    case 'histogram':
      return call('', { bins: count }, async (options) => {
        const { counts, edges } = await ctx.histogram(x, options);
        return { values: counts, edges };
      });
  }
}
