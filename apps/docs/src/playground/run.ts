// Makes the call that the settings describe, times it, checks it, and says what to draw.
import { type Context, type DeviceArray, ops } from '@upsweep/core';
import { check } from './check';
import { formatCount, formatValue } from './format';
import { type Panel, type Report, type Settings, takesTest } from './messages';
import { envelopeOf, type Series } from './series';

/** A series on a device, with room for a result. */
export interface Stage {
  readonly ctx: Context;
  readonly series: Series;
  readonly x: DeviceArray<'f32' | 'f64'>;
  readonly out: DeviceArray<'f32' | 'f64'>;
}

interface Call {
  readonly text: string;
  run(): Promise<number | DeviceArray<'f32' | 'f64'>>;
}

const MAX_RUNS = 7;
const TIMING_MILLISECONDS = 100;

function limitOf({ envelope }: Series, level: number): number {
  const finite = [...envelope.low, ...envelope.high].filter(Number.isFinite);
  if (finite.length === 0) return 0;
  return Number(((1 - level) * Math.min(...finite) + level * Math.max(...finite)).toPrecision(6));
}

function callOf({ ctx, series, x, out }: Stage, { primitive, operator, window }: Settings, limit: number): Call {
  const skipNaN = series.hasNaN;
  const op = ops[operator]();
  const fold = (...options: string[]): string => {
    const all = [...options, ...(skipNaN ? ['skipNaN: true'] : [])];
    return `await ctx.${primitive}(x, ops.${operator}()${all.length ? `, { ${all.join(', ')} }` : ''})`;
  };
  const tested = `await ctx.${primitive}(x, (v) => v.gt(${limit})`;
  switch (primitive) {
    case 'reduce':
      return { text: fold(), run: () => ctx.reduce(x, op, { skipNaN }) };
    case 'scan':
      return { text: fold('out'), run: () => ctx.scan(x, op, { skipNaN, out }) };
    case 'pool':
      return {
        text: fold(`window: ${window}`, "padding: 'causal'", 'out'),
        run: () => ctx.pool(x, op, { window, padding: 'causal', skipNaN, out }),
      };
    case 'vote.count':
      return { text: `${tested})`, run: () => ctx.vote.count(x, (v) => v.gt(limit)) };
    case 'compact':
      return { text: `${tested}, { out })`, run: () => ctx.compact(x, (v) => v.gt(limit), { out }) };
  }
}

async function time(call: Call): Promise<Pick<Report, 'milliseconds' | 'runs'>> {
  const times: number[] = [];
  const deadline = performance.now() + TIMING_MILLISECONDS;
  do {
    const start = performance.now();
    await call.run();
    times.push(performance.now() - start);
  } while (times.length < MAX_RUNS && performance.now() < deadline);
  return { milliseconds: times.sort((a, b) => a - b)[times.length >> 1]!, runs: times.length };
}

function panelsOf(series: Series, settings: Settings, result: ArrayLike<number>, limit: number): Panel[] {
  const { primitive, operator } = settings;
  const { length } = series.items;
  const input = { label: 'x', isInput: true, ...series.envelope };
  const output = {
    label: primitive === 'compact' ? 'the items kept' : `${primitive} of ${operator}`,
    ...envelopeOf(result),
  };
  const apart = { traces: [output], length: result.length };
  if (takesTest(settings)) {
    const tested = { traces: [input, { label: 'the limit', ...envelopeOf([limit]) }], length };
    return primitive === 'compact' && result.length > 0 ? [tested, apart] : [tested];
  }
  const sharesScale = operator === 'min' || operator === 'max' || operator === 'mean';
  if (sharesScale) return [{ traces: [input, output], length }];
  return [{ traces: [input], length }, ...(primitive === 'reduce' ? [] : [apart])];
}

export async function run(stage: Stage, settings: Settings): Promise<Report> {
  const { ctx, series } = stage;
  const limit = limitOf(series, settings.level);
  const call = callOf(stage, settings, limit);
  // The first call compiles, so it is checked but not timed.
  const value = await call.run();
  const result = typeof value === 'number' ? [value] : await value.read();
  return {
    call: call.text,
    device: ctx.info.device,
    data: series.description,
    answer:
      typeof value === 'number'
        ? formatValue(value, takesTest(settings) ? 10 : 7)
        : `${formatCount(result.length)} items`,
    verdict: check(series.items, result, settings, limit),
    panels: panelsOf(series, settings, result, limit),
    ...(await time(call)),
  };
}
