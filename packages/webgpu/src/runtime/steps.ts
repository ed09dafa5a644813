// Turns launches into a step: pipelines, scratch memory, uniforms and bind groups, ready to be recorded.
import { invalid, show, wait, type Work } from '@upsweep/core/backend';
import type { Planner } from '../planners/planner';
import { DEFAULT_LABEL, type Device } from './device';
import { type Actual, bindDispatch, type Buffers, type Recording, type Schedule, scheduleOf } from './dispatches';
import type { Memory } from './memory';
import { type Pipeline, Pipelines } from './pipelines';

export interface Compiled {
  readonly schedule: Schedule;
  readonly pipelines: readonly Pipeline[];
  readonly scratchBytes: readonly number[];
}

/** All that a step holds. */
export type Parts = Compiled & Buffers;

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

  async compile(planner: Planner, label: string | undefined): Promise<Compiled> {
    const schedule = scheduleOf(planner, label);
    const pipelines = await Promise.all(schedule.dispatches.map((each) => this.pipelines.get(each, label)));
    return { schedule, pipelines, scratchBytes: planner.scratchBytes };
  }

  *allocate({ schedule, pipelines, scratchBytes }: Compiled, label: string | undefined): Work<Parts> {
    const { memory } = this;
    const scratch: (GPUBuffer | undefined)[] = [];
    try {
      for (const bytes of scratchBytes) scratch.push(bytes ? yield* wait(memory.alloc(bytes, { label })) : undefined);
      const uniforms = yield* wait(memory.alloc(schedule.uniforms.byteLength, { label }));
      return { schedule, pipelines, scratchBytes, scratch, uniforms };
    } catch (error) {
      for (const buffer of heldBy({ scratch })) memory.free(buffer);
      throw error;
    }
  }

  bind(parts: Parts, actual?: Actual): Recording {
    const { raw } = this.device;
    const { schedule, pipelines } = parts;
    raw.queue.writeBuffer(parts.uniforms, 0, schedule.uniforms);
    const recordings = schedule.dispatches.map((dispatch, n) =>
      bindDispatch(raw, dispatch, pipelines[n]!, parts, actual),
    );
    return (pass) => recordings.forEach((record) => record(pass));
  }
}
