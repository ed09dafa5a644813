// Runs the playground's calls off the page's thread, so that checking millions of results never stalls a slider.
import { type Context, createContext, registerBackend, UpsweepError } from '@upsweep/core';
import { cpu } from '@upsweep/cpu';
import { webgpu } from '@upsweep/webgpu';
import type { Reply, Request } from './messages';
import { run, type Stage } from './run';
import { generateSeries, readSeries, type Series } from './series';

registerBackend(cpu(), webgpu());

const contexts = new Map<string, Context>();
let loading: Promise<Series>;
let stage: Stage | undefined;

async function stageFor(backend: string, series: Series): Promise<Stage> {
  const ctx = contexts.get(backend) ?? (await createContext({ backend }));
  contexts.set(backend, ctx);
  if (stage?.ctx === ctx && stage.series === series) return stage;
  stage?.x.dispose();
  stage?.out.dispose();
  stage = undefined;
  const x = await ctx.upload(series.items);
  return (stage = { ctx, series, x, out: await ctx.alloc(x.dtype, x.length) });
}

async function answer({ source, ...settings }: Request): Promise<Reply> {
  try {
    if (source) loading = source instanceof File ? readSeries(source) : Promise.resolve(source).then(generateSeries);
    return { report: await run(await stageFor(settings.backend, await loading), settings) };
  } catch (error) {
    if (error instanceof UpsweepError && error.code === 'device-lost') contexts.delete(settings.backend);
    return { problem: error instanceof Error ? error.message : String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>) => self.postMessage(await answer(data));
