// A call that is checked, compiled and given its scratch memory once, and then run many times.
import type { DeviceArray } from '../session/device-array';
import { Call } from '../session/call';
import { planPrimitive, type PrimitiveName } from '../primitives/by-name';
import { toUpsweepError, unsupported, UpsweepError } from '../base/errors';
import type { Engine } from '../session/session';
import { paramsAt } from '../execute/origin';
import { RecordingRunner } from '../execute/recording-runner';

/** What `ctx.prepare` gives. `run` and `encode` allocate no device memory and read nothing back. */
export interface PreparedStep {
  /** The generated source of its kernels. */
  readonly source: string;
  /** Queues one run, in call order, with each `param` as it is now. A failure is reported by the next call. */
  run(): void;
  /** On WebGPU, records one run into a `GPUCommandEncoder` or a `GPUComputePassEncoder`. */
  encode(encoder: object): void;
  /** Frees its scratch memory. Submit what it has recorded first. */
  dispose(): void;
  [Symbol.dispose](): void;
}

export async function prepareStep(
  engine: Engine,
  name: PrimitiveName,
  args: readonly unknown[],
): Promise<PreparedStep> {
  const call = new Call(engine, name, true);
  const job = call.plan(() => planPrimitive(call, name, args));
  const runner = new RecordingRunner(engine.backend);
  await engine.enqueue(async () => {
    try {
      call.checkLive();
      await job(runner);
      engine.checkOpen();
    } catch (error) {
      runner.freeAll();
      throw error;
    }
  });

  let disposed = false;
  function currentParams(): Uint32Array {
    engine.checkOpen();
    if (disposed) throw new UpsweepError('disposed', `This prepared ${name} has been disposed. Prepare it again.`);
    for (const { array, what } of call.operands) (array as DeviceArray).columnFor(engine, what);
    return call.params.snapshot();
  }
  function dispose(): void {
    if (!disposed) engine.post(() => runner.freeAll());
    disposed = true;
  }

  return {
    get source() {
      return [...new Set(runner.recorded.map(({ step }) => step.source))].join('\n');
    },
    run() {
      const params = currentParams();
      engine.post(() => {
        for (const { step, task, origin } of runner.recorded) step.run(paramsAt(params, task, origin));
      });
    },
    encode(encoder) {
      const params = currentParams();
      for (const { step, task, origin } of runner.recorded) {
        if (!step.encode) throw unsupported('encode() is for the webgpu backend. On this one, use run().');
        try {
          step.encode(encoder, paramsAt(params, task, origin));
        } catch (error) {
          throw toUpsweepError(error, 'invalid-argument', 'encode() needs an open command encoder or compute pass');
        }
      }
    },
    dispose,
    [Symbol.dispose]: dispose,
  };
}
