// Turns launches into a step: pipelines, scratch memory, uniforms and bind groups, ready to be recorded.
import { invalid, show, type Step } from '@upsweep/core/backend';
import type { Planner } from '../planners/planner';
import { DEFAULT_LABEL, type Device } from './device';
import { bindDispatch, type Buffers, type Recording, type Schedule, scheduleOf } from './dispatches';
import type { Memory } from './memory';
import { type Pipeline, Pipelines } from './pipelines';

/** All that a step holds. */
export interface Parts extends Buffers {
  readonly schedule: Schedule;
  readonly pipelines: readonly Pipeline[];
  readonly scratchBytes: readonly number[];
}

export function inPass(target: unknown, label: string | undefined, record: Recording): void {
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

export const heldBy = ({ uniforms, scratch }: Partial<Buffers>): GPUBuffer[] =>
  [uniforms, ...(scratch ?? [])].filter((buffer) => buffer !== undefined);

export const sourceOf = ({ pipelines }: Parts): string =>
  [...new Set(pipelines.map(({ source }) => source))].join('\n\n');
export const bytesOf = ({ scratchBytes }: Parts): number => scratchBytes.reduce((sum, bytes) => sum + bytes);

export class Steps {
  readonly pipelines: Pipelines;

  constructor(
    readonly device: Device,
    readonly memory: Memory,
  ) {
    this.pipelines = new Pipelines(device);
  }

  /** A step for one run, which binds as it runs, under the same error scopes. */
  async once(planner: Planner, paramWords = 0, label?: string): Promise<Step<GPUBuffer>> {
    const { device, memory } = this;
    const parts = await this.gather(planner, label);
    let held = heldBy(parts);
    return {
      get source() {
        return sourceOf(parts);
      },
      scratchBytes: bytesOf(parts),
      run: (params) =>
        device.submit('running a step', (encoder) => {
          parts.schedule.uniforms.set(params.subarray(0, paramWords));
          inPass(encoder, label, this.bind(parts));
        }),
      dispose() {
        for (const buffer of held) memory.free(buffer);
        held = [];
      },
    };
  }

  async gather(planner: Planner, label: string | undefined): Promise<Parts> {
    const { scratchBytes } = planner;
    const schedule = scheduleOf(planner, label);
    const pipelines = await Promise.all(schedule.dispatches.map((each) => this.pipelines.get(each, label)));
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

  bind(parts: Parts): Recording {
    const { raw } = this.device;
    const { schedule, pipelines } = parts;
    raw.queue.writeBuffer(parts.uniforms, 0, schedule.uniforms);
    const recordings = schedule.dispatches.map((dispatch, n) => bindDispatch(raw, dispatch, pipelines[n]!, parts));
    return (pass) => recordings.forEach((record) => record(pass));
  }
}
