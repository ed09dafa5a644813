// A call that is checked, compiled and given its scratch memory once, and then run many times.
import type { DeviceArray } from '../session/device-array';
import { Call } from '../session/call';
import { type PrimitiveName, readPrimitive } from '../primitives/by-name';
import { toUpsweepError, unsupported, UpsweepError } from '../base/errors';
import type { Session } from '../session/session';
import { checkArity } from '../base/arity';
import { drive, type Work } from '../base/work';
import type { Watched } from '../session/step-faults';
import { paramsAt } from '../execute/origin';
import { RecordingRunner } from '../execute/recording-runner';

/** What `ctx.prepare` gives. `run` and `encode` allocate no device memory and read nothing back. */
export interface PreparedStep {
  /** The generated source of its kernels. */
  readonly source: string;
  /** Queues one run, in call order, with each `param` as it is now. A fault rejects the next `read` or `sync`. */
  run(): void;
  /** On WebGPU, records one run into a `GPUCommandEncoder` or a `GPUComputePassEncoder`. */
  encode(encoder: object): void;
  /** Frees its scratch memory. Submit what it has recorded first. */
  dispose(): void;
  [Symbol.dispose](): void;
}

export async function prepareStep(
  session: Session,
  name: PrimitiveName,
  args: readonly unknown[],
): Promise<PreparedStep> {
  const call = new Call(session, name, true);
  const job = call.read(() => readPrimitive(call, name, args));
  const { stepFaults } = session;
  const watched: Watched = { name: `The prepared ${name}`, encoded: false, disposed: false };
  let mayFault = false;
  const runner = new RecordingRunner(session.backend, (raises) => {
    mayFault = true;
    return stepFaults.cell(watched, raises);
  });
  function release(): void {
    watched.disposed = true;
    runner.freeAll();
  }
  function* record(): Work {
    try {
      call.checkLive();
      for (const check of call.checks) yield* check(runner);
      yield* job(runner);
      session.checkOpen();
    } catch (error) {
      release();
      throw error;
    }
  }
  await session.enqueue(() => drive(record()));

  let disposed = false;
  function currentParams(): Uint32Array {
    session.checkOpen();
    if (disposed) throw new UpsweepError('disposed', `This prepared ${name} has been disposed. Prepare it again.`);
    for (const { array, what } of call.operands) (array as DeviceArray).columnFor(session, what);
    return call.params.snapshot();
  }
  function dispose(): void {
    if (!disposed) session.post(release);
    disposed = true;
  }

  return {
    get source() {
      return [...new Set(runner.recorded.map(({ step }) => step.source))].join('\n');
    },
    run(...extra: unknown[]) {
      checkArity('run', extra, 0);
      const params = currentParams();
      session.post(() => {
        stepFaults.suspect ||= mayFault;
        for (const { step, task, origin } of runner.recorded) step.run(paramsAt(params, task, origin));
      });
    },
    encode(...args: unknown[]) {
      checkArity('encode', args, 1);
      const params = currentParams();
      watched.encoded = true;
      stepFaults.suspect ||= mayFault;
      for (const { step, task, origin } of runner.recorded) {
        if (!step.encode) throw unsupported('encode() is for the webgpu backend. On this one, use run().');
        try {
          step.encode(args[0], paramsAt(params, task, origin));
        } catch (error) {
          throw toUpsweepError(error, 'invalid-argument', 'encode() needs an open command encoder or compute pass');
        }
      }
    },
    dispose,
    [Symbol.dispose]: dispose,
  };
}
