// A call that is checked, compiled and given its scratch memory once, and then run many times.
import { checkArity } from '../base/arity';
import { show, toUpsweepError, unsupported, UpsweepError } from '../base/errors';
import { drive, wait, type Work } from '../base/work';
import { mapViews } from '../contract/views';
import { paramsAt } from '../execute/origin';
import { isTooWide } from '../execute/piece';
import { type Recorded, RecordingRunner } from '../execute/recording-runner';
import { pageOf } from '../ir/params';
import { type PrimitiveName, readPrimitive } from '../primitives/by-name';
import { Call, type Operand } from '../session/call';
import type { DeviceArray } from '../session/device-array';
import type { Session } from '../session/session';
import type { Watched } from '../session/step-faults';
import { readRebinding } from './rebinding';

/** What `ctx.prepare` gives. `run` and `encode` allocate no device memory and read nothing back. */
export interface PreparedStep {
  /** The generated source of its kernels. */
  readonly source: string;
  /** Queues one run, in call order, with each `param` as it is now. A fault rejects the next `read` or `sync`. */
  run(): void;
  /** On WebGPU, records one run into a `GPUCommandEncoder` or a `GPUComputePassEncoder`. */
  encode(encoder: object): void;
  /**
   * At once, a new step that uses each pair's second array, or the same view of it, wherever this one uses the first.
   * The two of a pair have one dtype and length. It compiles nothing, and either step may be disposed first.
   * @example
   * const forth = await ctx.prepare('scan', front, ops.sum(), { out: back });
   * const home = forth.rebind([[front, back], [back, front]]);
   */
  rebind(pairs: readonly (readonly [from: DeviceArray, to: DeviceArray])[]): PreparedStep;
  /** Frees its scratch memory. Submit what it has recorded first. */
  dispose(): void;
  [Symbol.dispose](): void;
}

/** What a step shares with those that are rebound from it. Runs are in order, so one scratch serves all. */
interface Family extends Watched {
  readonly call: Call;
  readonly runner: RecordingRunner;
  mayFault: boolean;
  members: number;
}

function leave(family: Family, recorded: Recorded[]): void {
  for (const { step } of recorded.splice(0)) step.dispose();
  if (--family.members) return;
  family.disposed = true;
  family.runner.freeAll();
}

// Catches steps that are dropped without `dispose()`. One that has been encoded may yet be submitted, so it stays.
let forgotten: FinalizationRegistry<[Family, Recorded[]]> | undefined;

function collect([family, recorded]: [Family, Recorded[]]): void {
  if (!family.encoded) family.call.session.post(() => leave(family, recorded));
}

/** `recorded` are its own steps, and `plans` what they are to be. See `rebindSteps`. */
function memberOf(
  family: Family,
  operands: readonly Operand[],
  plans: readonly Recorded[],
  recorded: Recorded[],
): PreparedStep {
  const { session, params, name } = family.call;
  let disposed = false;
  family.members++;
  // Every method holds `checkLive`, also one that is kept apart from its step.
  (forgotten ??= new FinalizationRegistry(collect)).register(checkLive, [family, recorded], checkLive);

  function checkLive(): void {
    session.checkOpen();
    if (disposed) throw new UpsweepError('disposed', `This prepared ${name} has been disposed. Prepare it again.`);
  }
  function currentParams(): Uint32Array {
    checkLive();
    for (const { array, what } of operands) (array as DeviceArray).columnFor(session, what);
    return params.words();
  }
  function dispose(): void {
    if (!disposed) session.post(() => leave(family, recorded));
    disposed = true;
    forgotten!.unregister(checkLive);
  }

  return {
    get source() {
      return [...new Set(plans.map(({ step }) => step.source))].join('\n');
    },
    run(...extra: unknown[]) {
      checkArity('run', extra, 0);
      const words = currentParams();
      session.post(() => {
        if (recorded.length < plans.length) throw unsupported(`${family.name} could not be rebound. Prepare it anew.`);
        session.stepFaults.suspect ||= family.mayFault;
        const runAll = (): void => {
          for (const { step, task, origin, page } of recorded) step.run(paramsAt(pageOf(words, page), task, origin));
        };
        if (session.backend.together) session.backend.together(runAll);
        else runAll();
      });
    },
    encode(...args: unknown[]) {
      checkArity('encode', args, 1);
      const words = currentParams();
      if (!plans.every(({ step }) => step.encode))
        throw unsupported('encode() is for the webgpu backend. On this one, use run().');
      family.encoded = true;
      session.stepFaults.suspect ||= family.mayFault;
      try {
        for (const { step, task, origin, page } of recorded)
          step.encode!(args[0], paramsAt(pageOf(words, page), task, origin));
      } catch (error) {
        throw toUpsweepError(error, 'invalid-argument', 'encode() needs an open command encoder or compute pass');
      }
    },
    rebind(...args: unknown[]) {
      checkArity('rebind', args, 1);
      checkLive();
      const { moved, rebound } = readRebinding(session, operands, args[0]);
      const wanted = plans.map((plan) => ({ ...plan, task: mapViews(plan.task, moved) }));
      if (wanted.some(({ task }) => isTooWide(task, session.backend.limits)))
        throw unsupported('These arrays lie in more buffers than this step can bind. Prepare a step for them.');
      const steps = rebindSteps(session, wanted);
      return memberOf(family, rebound, steps.length < wanted.length ? wanted : [...steps], steps);
    },
    dispose,
    [Symbol.dispose]: dispose,
  };
}

/** Where the backend cannot rebind a step, it prepares them again in their turn, and the list fills only then. */
function rebindSteps(session: Session, wanted: readonly Recorded[]): Recorded[] {
  const steps: Recorded[] = [];
  if (wanted.every(({ step }) => step.rebind)) {
    try {
      for (const plan of wanted) steps.push({ ...plan, step: plan.step.rebind!(plan.task) });
    } catch (error) {
      session.post(() => steps.forEach(({ step }) => step.dispose()));
      throw session.noted(error);
    }
    return steps;
  }
  session.post(() =>
    drive(
      (function* (): Work {
        for (const plan of wanted) steps.push({ ...plan, step: yield* wait(session.backend.prepare(plan.task, true)) });
      })(),
    ),
  );
  return steps;
}

export async function prepareStep(
  session: Session,
  name: PrimitiveName,
  args: readonly unknown[],
): Promise<PreparedStep> {
  const call = new Call(session, name, true);
  const job = call.read(() => readPrimitive(call, args));
  const runner = new RecordingRunner(session.backend, call, (raises) => {
    family.mayFault = true;
    return session.stepFaults.cell(family, raises);
  });
  call.brief(runner);
  const family: Family = {
    get name() {
      return `The prepared ${name}${call.label === undefined ? '' : ` ${show(call.label)}`}`;
    },
    call,
    runner,
    encoded: false,
    disposed: false,
    mayFault: false,
    members: 0,
  };
  function* record(): Work {
    try {
      call.checkLive();
      for (const check of call.checks) yield* check(runner);
      yield* job(runner);
      session.checkOpen();
    } catch (error) {
      family.members = 1;
      leave(family, runner.recorded);
      throw error;
    }
  }
  await session.enqueue(() => drive(record()));
  return memberOf(family, call.operands, [...runner.recorded], runner.recorded);
}
