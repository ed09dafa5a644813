// Makes the call that the settings describe, times it, checks it, and says what to show.
import { type Call, callOf, type Result, type Stage, type Wish, wishOf } from './calls';
import { envelopeOf, panelsOf } from './charts';
import { check } from './check';
import type { Floats } from './data/dataset';
import { formatCount } from './format';
import { type Envelope, type Report, type Settings, takesOperator } from './messages';
import { previewOf, type ResultTable, tableOf } from './result-table';

const MAX_RUNS = 7;
const TIMING_MILLISECONDS = 100;

/** Makes the call, and frees the arrays that it made once `use` is done with them. */
async function withResult<T>(call: Call, use: (result: Awaited<ReturnType<Call['run']>>) => T): Promise<Awaited<T>> {
  const result = await call.run();
  try {
    return await use(result);
  } finally {
    for (const array of call.allocates ? [result.values, result.positions] : []) {
      if (!Array.isArray(array)) array?.dispose();
    }
  }
}

function resultOf(call: Call): Promise<Result> {
  return withResult(call, async ({ values, positions, edges }) => ({
    values: Array.isArray(values) ? values : await values.read(),
    positions: Array.isArray(positions) ? positions : await positions?.read(),
    edges,
  }));
}

async function time({ ctx }: Stage, call: Call): Promise<Pick<Report, 'milliseconds' | 'runs'>> {
  const times: number[] = [];
  const deadline = performance.now() + TIMING_MILLISECONDS;
  do {
    const start = performance.now();
    await withResult(call, () => ctx.sync());
    times.push(performance.now() - start);
  } while (times.length < MAX_RUNS && performance.now() < deadline);
  return { milliseconds: times.sort((a, b) => a - b)[times.length >> 1]!, runs: times.length };
}

function rangeOf({ low, high }: Envelope): Report['range'] {
  const finite = [...low, ...high].filter(Number.isFinite);
  return finite.length ? [Math.min(...finite), Math.max(...finite)] : [0, 0];
}

function roundedTo(items: Floats, wish: Wish): string | undefined {
  if (!takesOperator(wish) || wish.operator === 'min' || wish.operator === 'max') return undefined;
  const [dtype, exactUpTo] = items instanceof Float32Array ? ['f32', 2 ** 24] : ['f64', 2 ** 53];
  let magnitude = 0;
  for (const item of items) magnitude += Number.isInteger(item) ? Math.abs(item) : Number.isNaN(item) ? 0 : Infinity;
  return wish.operator === 'sum' && magnitude < exactUpTo ? undefined : dtype;
}

export async function run(stage: Stage, settings: Settings): Promise<{ report: Report; table: ResultTable }> {
  const { ctx, series } = stage;
  const envelope = envelopeOf(series.items);
  const range = rangeOf(envelope);
  const wish = wishOf(settings, series, range[0] / 2 + range[1] / 2);
  const call = callOf(stage, wish);
  // The first call compiles, so it is checked but not timed.
  const result = await resultOf(call);
  const table = tableOf(series, wish, result);
  const preview = previewOf(table);
  const isLone = table.length === 1 && table.columns.length === 1;
  const report = {
    call: call.text,
    device: ctx.info.device,
    answer: isLone ? preview[1]![0]! : `${formatCount(table.length)} rows`,
    roundedTo: roundedTo(series.items, wish),
    limit: wish.limit,
    range,
    verdict: check(series, wish, result),
    panels: panelsOf(series, envelope, wish, result, preview[0]!.at(-1)!),
    preview: isLone ? [] : preview,
    ...(await time(stage, call)),
  };
  return { report, table };
}
