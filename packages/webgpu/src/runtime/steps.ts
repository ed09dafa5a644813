// Turns launches into a step: pipelines, scratch memory, uniforms and bind groups, ready to be recorded.
import { type AnyPlan, invalid, show, type Step, type View, viewsOf } from '@upsweep/core/backend';
import type { Planning } from '../planners';
import type { Planner, Target } from '../planners/planner';
import type { Borrowed } from './borrowed';
import { DEFAULT_LABEL, type Device, type Diagnosis } from './device';
import { bindDispatch, type Buffers, type Recording, type Schedule, scheduleOf } from './dispatches';
import type { Memory } from './memory';
import { ParamRecorder, paramsReadBy } from './params';
import { type Pipeline, Pipelines } from './pipelines';

/** All that a step holds. */
interface Parts extends Buffers {
  readonly schedule: Schedule;
  readonly pipelines: readonly Pipeline[];
  readonly scratchBytes: readonly number[];
}

/** What a reusable step hands on when it is rebound. */
interface Family {
  readonly planning: Planning;
  /** For each view of the plan, the argument that lies in the same buffer, if the user lent it. */
  readonly names: readonly (string | undefined)[];
}

function inPass(target: unknown, label: string | undefined, record: Recording): void {
  const candidate = target as Partial<GPUCommandEncoder & { dispatchWorkgroups: unknown }> | null;
  if (typeof candidate?.dispatchWorkgroups === 'function') {
    const pass = target as GPUComputePassEncoder;
    if (label !== undefined) pass.pushDebugGroup(label);
    record(pass);
    if (label !== undefined) pass.popDebugGroup();
  } else if (typeof candidate?.beginComputePass === 'function') {
    const pass = candidate.beginComputePass({ label: label ?? DEFAULT_LABEL });
    record(pass);
    pass.end();
  } else {
    throw invalid(`encode takes a GPUCommandEncoder or a GPUComputePassEncoder, but got ${show(target)}.`);
  }
}

const heldBy = ({ uniforms, scratch }: Partial<Buffers>): GPUBuffer[] =>
  [uniforms, ...(scratch ?? [])].filter((buffer) => buffer !== undefined);

const sourceOf = ({ pipelines }: Parts): string => [...new Set(pipelines.map(({ source }) => source))].join('\n\n');
const bytesOf = ({ scratchBytes }: Parts): number => scratchBytes.reduce((sum, bytes) => sum + bytes);

export class Steps {
  readonly #pipelines: Pipelines;
  /** How many reusable steps hold each buffer. Scratch keeps nothing between runs, so a rebound step shares it. */
  readonly #holders = new WeakMap<GPUBuffer, number>();
  #paramRecorder: ParamRecorder | undefined;

  constructor(
    private readonly device: Device,
    private readonly memory: Memory,
    private readonly borrowed: Borrowed,
    private readonly target: Target,
  ) {
    this.#pipelines = new Pipelines(device);
  }

  /** A step for one run, which binds as it runs, under the same error scopes. */
  async once(planner: Planner, paramWords = 0, label?: string): Promise<Step<GPUBuffer>> {
    const { device, memory } = this;
    const parts = await this.#gather(planner, label);
    let held = heldBy(parts);
    return {
      get source() {
        return sourceOf(parts);
      },
      scratchBytes: bytesOf(parts),
      run: (params) =>
        device.submit('running a step', (encoder) => {
          parts.schedule.uniforms.set(params.subarray(0, paramWords));
          inPass(encoder, label, this.#bind(parts));
        }),
      dispose() {
        for (const buffer of held) memory.free(buffer);
        held = [];
      },
    };
  }

  async reusable(planning: Planning, plan: AnyPlan<GPUBuffer>): Promise<Step<GPUBuffer>> {
    const { device, memory, target } = this;
    if (plan.kernel.paramWords) {
      this.#paramRecorder ??= await ParamRecorder.create(device, memory, target.limits.minUniformBufferOffsetAlignment);
    }
    const names = viewsOf(plan).map(({ buffer }) => this.borrowed.nameOf(buffer));
    const parts = await this.#gather(planning(plan), plan.label);
    try {
      return await device.create('preparing a step', () => this.#reusable({ planning, names }, plan, parts));
    } catch (error) {
      for (const buffer of heldBy(parts)) memory.destroy(buffer);
      throw error;
    }
  }

  async #gather(planner: Planner, label: string | undefined): Promise<Parts> {
    const { scratchBytes } = planner;
    const schedule = scheduleOf(planner, label);
    const pipelines = await Promise.all(schedule.dispatches.map((each) => this.#pipelines.get(each.key, each, label)));
    const scratch: (GPUBuffer | undefined)[] = [];
    try {
      for (const bytes of scratchBytes) scratch.push(bytes ? await this.memory.alloc(bytes, { label }) : undefined);
      const uniforms = await this.memory.alloc(schedule.uniforms.byteLength, { label });
      return { schedule, pipelines, scratchBytes, scratch, uniforms };
    } catch (error) {
      for (const buffer of heldBy({ scratch })) this.memory.free(buffer);
      throw error;
    }
  }

  /** Only views that share buffers in a new way need other shaders or more scratch than `old` has. */
  #regather(planner: Planner, label: string | undefined, old: Parts): Parts {
    const { scratchBytes } = planner;
    const schedule = scheduleOf(planner, label);
    const pipelines = schedule.dispatches.map((dispatch) => {
      const same = old.schedule.dispatches.findIndex(({ key }) => key === dispatch.key);
      return old.pipelines[same] ?? this.#pipelines.getNow(dispatch.key, dispatch, label);
    });
    const scratch = scratchBytes.map((bytes, n) =>
      bytes <= (old.scratchBytes[n] ?? 0) ? old.scratch[n] : this.memory.allocNow(bytes, label),
    );
    const uniforms = this.memory.allocNow(schedule.uniforms.byteLength, label);
    return { schedule, pipelines, scratchBytes, scratch, uniforms };
  }

  #bind(parts: Parts): Recording {
    const { raw } = this.device;
    const { schedule, pipelines } = parts;
    raw.queue.writeBuffer(parts.uniforms, 0, schedule.uniforms);
    const recordings = schedule.dispatches.map((dispatch, n) => bindDispatch(raw, dispatch, pipelines[n]!, parts));
    return (pass) => recordings.forEach((record) => record(pass));
  }

  /** The user may destroy or map a buffer long after a step was prepared on it. */
  #diagnosis({ names }: Family, plan: AnyPlan<GPUBuffer>): Diagnosis {
    const check = ({ buffer }: View<GPUBuffer>, n: number): Promise<void> =>
      this.borrowed.check(buffer, names[n] ?? 'An array of a prepared step');
    return () => Promise.all(viewsOf(plan).map(check));
  }

  #reusable(family: Family, plan: AnyPlan<GPUBuffer>, parts: Parts): Step<GPUBuffer> {
    const { device, memory } = this;
    const { kernel, label } = plan;
    const diagnose = this.#diagnosis(family, plan);
    const { paramWords } = kernel;
    const record = this.#bind(parts);
    const recordParams = paramWords ? this.#paramRecorder!.recorderFor(parts.uniforms, paramsReadBy(kernel)) : null;
    const held = heldBy(parts);
    for (const buffer of held) this.#holders.set(buffer, (this.#holders.get(buffer) ?? 0) + 1);
    return {
      get source() {
        return sourceOf(parts);
      },
      scratchBytes: bytesOf(parts),
      run(params) {
        const recordRun = (encoder: GPUCommandEncoder): void => {
          if (paramWords)
            device.raw.queue.writeBuffer(parts.uniforms, 0, params as Schedule['uniforms'], 0, paramWords);
          inPass(encoder, label, record);
        };
        device.submit('running a step', recordRun, diagnose);
      },
      encode(target, params) {
        device.checkAlive();
        inPass(target, label, (pass) => {
          recordParams?.(pass, params);
          record(pass);
        });
      },
      rebind: (moved) => {
        const rebound = this.#regather(family.planning(moved), label, parts);
        return device.defer(
          'rebinding a step',
          () => this.#reusable(family, moved, rebound),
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
