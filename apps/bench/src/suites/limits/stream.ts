// A rolling mean over a stream far larger than the memory that it may use.
import { type Context, ops } from '@upsweep/core';
import { formatNumber } from '../../results/format';
import type { Figures } from '../../results/types';
import { summarize } from '../../base/timing';
import { checkItem } from '../../work/check';
import { PERIOD, type Series } from '../../work/columns/series';
import { workFor } from '../../work/work';

const WINDOW = 4096;
const LIMIT_MB = 500;

/** Each chunk is a new array, as it would be from a file or a socket. */
function streamOf({ block, length, peakAt }: Series): ReadableStream<Float32Array> {
  let start = 0;
  return new ReadableStream({
    pull(controller) {
      if (start >= length) return controller.close();
      const chunk = (block.items as Float32Array).slice(0, length - start);
      if (peakAt >= start && peakAt < start + PERIOD) chunk[peakAt - start] = block.peak;
      start += PERIOD;
      controller.enqueue(chunk);
    },
  });
}

export async function rollingMeanOfStream(ctx: Context, length: number, atTargetSize: boolean): Promise<Figures> {
  const { inputs, outputs, bytes } = workFor({ primitive: 'pool', op: 'mean', window: WINDOW }, 'f32', length);
  const output = outputs[0]!;
  const before = process.memoryUsage.rss() / 1e6;
  let [peak, done, checked] = [before, 0, 0];

  const start = performance.now();
  for await (const means of streamOf(inputs.x as Series).pipeThrough(ctx.stream.pool(ops.mean(), { window: WINDOW }))) {
    for (const index of means.length > 0 ? [0, means.length >> 1, means.length - 1] : []) {
      checkItem(output, done + index, Number(means[index]));
      checked++;
    }
    done += means.length;
    peak = Math.max(peak, process.memoryUsage.rss() / 1e6);
  }
  const host = { ...summarize([performance.now() - start]), length, bytes };
  if (done !== output.length)
    throw new Error(`Wrong result: ${done} means came out, and ${output.length} should have.`);

  // A process that other work has already grown says nothing about the stream.
  const verdict = !atTargetSize || before >= LIMIT_MB ? 'unjudged' : peak < LIMIT_MB ? 'met' : 'missed';
  const measured = `${formatNumber(peak)} MB at the peak, from ${formatNumber(before)} MB`;
  return {
    bytes,
    host,
    checked: `${checked} sampled results`,
    outcomes: [{ target: `10 GB in a process of under ${LIMIT_MB} MB`, measured, value: peak, verdict }],
  };
}
