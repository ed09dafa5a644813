// A call on device arrays in the form that repeats fastest.
import type { Context } from '@upsweep/core';
import { call, hasCode, type OnDevice, prepare, type PreparedStep } from '../base/calls';
import type { Work } from './task';

/** With one, the gaps between submits count; with a whole batch, the device idles while it is recorded. */
const STEPS_PER_SUBMIT = 8;

interface Queue {
  run(): unknown;
  wait(): Promise<unknown>;
}

interface Repeatable extends Queue {
  /** Known only for a prepared step. */
  source?(): string;
  /** How many items the last `compact` kept. */
  kept(): Promise<number>;
  dispose(): void;
}

/** A prepared step where core has one. The rest, such as an exact `f64` sum, runs as awaited calls. */
export async function repeatable(
  ctx: Context,
  work: Work,
  args: readonly unknown[],
  options: object,
): Promise<Repeatable> {
  const { primitive } = work.task;
  const outCount = primitive === 'compact' ? await ctx.alloc('u32', 1) : undefined;
  try {
    const step = await prepare(ctx, primitive, ...args, { ...options, ...(outCount && { outCount }) });
    return {
      ...(ctx.info.name === 'webgpu' ? await encoding(ctx, step) : { run: () => step.run(), wait: () => ctx.sync() }),
      source: () => step.source,
      kept: async () => (await outCount!.read())[0]!,
      dispose: () => [step, outCount].forEach((owned) => owned?.dispose()),
    };
  } catch (error) {
    outCount?.dispose();
    if (!hasCode(error, 'unsupported')) throw error;
  }
  let result: Promise<unknown>;
  return {
    run: () => (result = call(ctx, primitive, ...args, options)),
    wait: () => ctx.sync(),
    kept: async () => ((await result) as OnDevice).length,
    dispose: () => undefined,
  };
}

async function encoding(ctx: Context, step: PreparedStep): Promise<Queue> {
  const device = (await import('@upsweep/webgpu')).toGPUDevice(ctx);
  let encoder: GPUCommandEncoder | undefined;
  let recorded = 0;
  const submit = (): void => {
    if (encoder) device.queue.submit([encoder.finish()]);
    [encoder, recorded] = [undefined, 0];
  };
  return {
    run() {
      step.encode((encoder ??= device.createCommandEncoder()));
      if (++recorded === STEPS_PER_SUBMIT) submit();
    },
    // The context's own wait is what reports a lost device.
    wait: () => (submit(), Promise.all([device.queue.onSubmittedWorkDone(), ctx.sync()])),
  };
}
