// Runs the playground's calls off the page's thread, so that checking millions of results never stalls a slider.
import { type Context, createContext, registerBackend, UpsweepError } from '@upsweep/core';
import { cpu } from '@upsweep/cpu';
import { webgpu } from '@upsweep/webgpu';
import type { Stage } from './calls';
import { type Dataset, type Series, seriesOf } from './data/dataset';
import { readFile } from './data/files';
import { generate } from './data/generated';
import { type Reply, type Request, takesOperator } from './messages';
import { csvOf } from './result-table';
import { run } from './run';

registerBackend(cpu(), webgpu());

const contexts = new Map<string, Context>();

/** Keeps what was last made, until one of its `inputs` changes. */
function remembered<T>(release?: (old: T) => void): (inputs: unknown[], make: () => T | Promise<T>) => Promise<T> {
  let last: { inputs: unknown[]; made: T } | undefined;
  return async (inputs, make) => {
    if (last?.inputs.every((input, at) => input === inputs[at])) return last.made;
    if (last) release?.(last.made);
    last = undefined;
    return (last = { inputs, made: await make() }).made;
  };
}

const lastData = remembered<Dataset>();
const lastSeries = remembered<Series>();
const lastStage = remembered<Stage>(({ x, out, by, groups }) =>
  [x, out, by, groups].forEach((array) => array?.dispose()),
);

async function stageOf(ctx: Context, series: Series): Promise<Stage> {
  const x = await ctx.upload(series.items);
  const by = series.time && (await ctx.upload(series.time.items));
  const groups = series.groups && (await ctx.upload(series.groups.ids));
  return { ctx, series, x, by, groups, out: await ctx.alloc(x.dtype, x.length) };
}

async function answer({ source, sourceId, settings, save }: Request): Promise<Reply> {
  const { backend, header, decimal } = settings;
  let data: Reply['data'];
  try {
    const dataset = await lastData([sourceId, header, decimal], () =>
      source instanceof File ? readFile(source, settings) : generate(source),
    );
    const { description, columns } = dataset;
    const value = settings.value ?? columns.findLastIndex(({ kind }) => kind === 'number');
    if (!columns[value])
      throw new Error(`None of the columns holds numbers: ${columns.map(({ name }) => name).join(', ')}.`);
    data = { description, value, columns: columns.map(({ name, kind }) => ({ name, kind })) };

    const time = settings.primitive === 'pool' ? columns[settings.time ?? -1] : undefined;
    const group = takesOperator(settings) ? columns[settings.group ?? -1] : undefined;
    const series = await lastSeries([dataset, value, time, group], () =>
      seriesOf(dataset, columns[value]!, time, group),
    );
    const ctx = contexts.get(backend) ?? (await createContext({ backend }));
    contexts.set(backend, ctx);
    const { report, table } = await run(await lastStage([ctx, series], () => stageOf(ctx, series)), settings);
    return { data, report, csv: save ? csvOf(table) : undefined };
  } catch (error) {
    if (error instanceof UpsweepError && error.code === 'device-lost') contexts.delete(backend);
    return { data, problem: error instanceof Error ? error.message : String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>) => self.postMessage(await answer(data));
