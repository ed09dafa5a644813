// Steps that run many times, can be recorded into the user's encoder, and can be rebound to other arrays.
import {
  type AnyPlan,
  drive,
  lazy,
  type Step,
  untilLoaded,
  UpsweepError,
  type View,
  viewsOf,
} from '@upsweep/core/backend';
import { planOf } from '../planners';
import type { Planner, Target } from '../planners/planner';
import { moverOn, throughStandIns } from '../planners/stand-ins';
import type { Borrowed } from './borrowed';
import type { Diagnosis } from './device';
import { type Schedule, scheduleOf } from './dispatches';
import type { ParamRecorder } from './params';
import type { Pipeline } from './pipelines';
import { bytesOf, heldBy, inPass, type Parts, sourceOf, type Steps } from './steps';

export const paramRecording = lazy(() => import('./params'));

/** What a step hands on when it is rebound. */
interface Family {
  /** The plan that was prepared, and its launches. */
  readonly first: AnyPlan<GPUBuffer>;
  readonly planner: Planner;
  /** All that the family ever runs, by their keys. */
  readonly pipelines: ReadonlyMap<string, Pipeline>;
  /** For each view of the plan, the argument that lies in the same buffer, if the user lent it. */
  readonly names: readonly (string | undefined)[];
}

interface Run {
  record(encoder: GPUCommandEncoder): void;
  readonly diagnose: Diagnosis;
}

export class ReusableSteps {
  /** How many steps hold each buffer. Scratch keeps nothing between runs, so a rebound step shares it. */
  readonly #holders = new WeakMap<GPUBuffer, number>();
  #paramRecorder: ParamRecorder | undefined;

  /** The runs that `together` has collected. */
  #runs: Run[] | undefined;

  constructor(
    private readonly steps: Steps,
    private readonly borrowed: Borrowed,
    private readonly target: Target,
  ) {}

  async prepare(plan: AnyPlan<GPUBuffer>): Promise<Step<GPUBuffer>> {
    const { steps, target } = this;
    const { device, memory } = steps;
    if (plan.settable?.length) {
      const { ParamRecorder } = await paramRecording();
      this.#paramRecorder ??= await ParamRecorder.create(device, memory, target.limits.minUniformBufferOffsetAlignment);
    }
    const planner = await drive(untilLoaded(() => planOf(plan, target)));
    const dispatches = [planner, moverOn(target)].flatMap((each) => scheduleOf(each, plan.label).dispatches);
    const compiling = dispatches.map(async (each) => [each.key, await steps.pipelines.get(each, plan.label)] as const);
    const pipelines = new Map(await Promise.all(compiling));
    const names = viewsOf(plan).map(({ buffer }) => this.borrowed.nameOf(buffer));
    const parts = await drive(steps.allocate(await steps.compile(planner, plan.label), plan.label));
    try {
      return await device.create('preparing a step', () =>
        this.#step({ first: plan, planner, pipelines, names }, plan, parts),
      );
    } catch (error) {
      for (const buffer of heldBy(parts)) memory.destroy(buffer);
      throw error;
    }
  }

  /** A submit takes longer than a small kernel. */
  together(collect: () => void): void {
    const runs: Run[] = (this.#runs = []);
    try {
      collect();
    } finally {
      this.#runs = undefined;
    }
    this.#submit(runs);
  }

  #submit(runs: readonly Run[]): void {
    const diagnose = (): Promise<unknown> => Promise.all(runs.map((run) => run.diagnose()));
    this.steps.device.submit('running a step', (encoder) => runs.forEach((run) => run.record(encoder)), diagnose);
  }

  /** Views that lie in another way would need other shaders, so the family's own then run on stand-ins. */
  #replan({ first, planner, pipelines }: Family, moved: AnyPlan<GPUBuffer>): [Planner, Schedule] {
    try {
      const direct = planOf(moved, this.target);
      const schedule = scheduleOf(direct, moved.label);
      if (schedule.dispatches.every(({ key }) => pipelines.has(key))) return [direct, schedule];
    } catch (error) {
      // They need too many bindings, or a part that is not loaded.
      if (!(error instanceof UpsweepError && ['unsupported', 'load-failed'].includes(error.code))) throw error;
    }
    const staged = throughStandIns(planner, first, moved);
    return [staged, scheduleOf(staged, moved.label)];
  }

  #regather(family: Family, moved: AnyPlan<GPUBuffer>, old: Parts): Parts {
    const { memory } = this.steps;
    const [{ scratchBytes }, schedule] = this.#replan(family, moved);
    const pipelines = schedule.dispatches.map(({ key }) => family.pipelines.get(key)!);
    const scratch = scratchBytes.map((bytes, n) =>
      bytes <= (old.scratchBytes[n] ?? 0) ? old.scratch[n] : memory.allocNow(bytes, moved.label),
    );
    const uniforms = memory.allocNow(schedule.uniforms.byteLength, moved.label);
    return { schedule, pipelines, scratchBytes, scratch, uniforms };
  }

  /** The user may destroy or map a buffer long after a step was prepared on it. */
  #diagnosis({ names }: Family, plan: AnyPlan<GPUBuffer>): Diagnosis {
    const check = ({ buffer }: View<GPUBuffer>, n: number): Promise<void> =>
      this.borrowed.check(buffer, names[n] ?? 'An array of a prepared step');
    return () => Promise.all(viewsOf(plan).map(check));
  }

  #step(family: Family, plan: AnyPlan<GPUBuffer>, parts: Parts): Step<GPUBuffer> {
    const { device, memory } = this.steps;
    const { kernel, label } = plan;
    const diagnose = this.#diagnosis(family, plan);
    const { paramWords } = kernel;
    const record = this.steps.bind(parts);
    const recordParams = plan.settable?.length ? this.#paramRecorder!.recorderFor(parts.uniforms, plan) : undefined;
    let areWritten = !paramWords;
    const writeParams = (params: Uint32Array): void => {
      device.raw.queue.writeBuffer(parts.uniforms, 0, params as Schedule['uniforms'], 0, paramWords);
      areWritten = true;
    };
    const held = heldBy(parts);
    for (const buffer of held) this.#holders.set(buffer, (this.#holders.get(buffer) ?? 0) + 1);
    return {
      get source() {
        return sourceOf(parts);
      },
      scratchBytes: bytesOf(parts),
      run: (params) => {
        const recordRun = (encoder: GPUCommandEncoder): void => {
          if (!areWritten || (paramWords && plan.settable?.length)) writeParams(params);
          inPass(encoder, label, record);
        };
        const run = { record: recordRun, diagnose };
        if (!this.#runs?.push(run)) this.#submit([run]);
      },
      encode(target, params) {
        device.checkAlive();
        // The words that never change get there by the queue, ahead of any submit of this recording.
        if (!areWritten) writeParams(params);
        inPass(target, label, (pass) => {
          recordParams?.(pass, params);
          record(pass);
        });
      },
      rebind: (moved) => {
        const rebound = this.#regather(family, moved, parts);
        return device.defer(
          'rebinding a step',
          () => this.#step(family, moved, rebound),
          this.#diagnosis(family, moved),
        );
      },
      dispose: () => {
        for (const buffer of held.splice(0)) {
          const others = this.#holders.get(buffer)! - 1;
          this.#holders.set(buffer, others);
          // A recording that is submitted too late has to fail, and not to run on buffers that another call has by then.
          if (!others) memory.destroy(buffer);
        }
      },
    };
  }
}
