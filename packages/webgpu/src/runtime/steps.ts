// Turns launches into a step: pipelines, scratch memory, uniforms and bind groups, ready to be recorded.
import { invalid, show, type Step } from '@upsweep/core/backend';
import { columnArgs, FIRST_STORAGE_BINDING, bindColumns } from '../codegen/bindings';
import type { Shader } from '../codegen/shader';
import { type Launch, lanesFor, type Planner, roundUp, type Target } from '../planners/planner';
import type { Device } from './device';
import type { Memory } from './memory';
import { ParamRecorder, type RecordParams } from './params';
import { type Pipeline, Pipelines } from './pipelines';

/** A launch's shader, and its arguments with their place in the step's uniform buffer. */
interface Call extends Shader {
  readonly values: readonly number[];
  readonly offset: number;
}

interface Buffers {
  /** The parameters, then the arguments of each call. */
  readonly uniforms: GPUBuffer;
  readonly scratch: GPUBuffer | undefined;
}

type Recording = (pass: GPUComputePassEncoder) => void;

const uniformBytes = (words: number): number => roundUp(4 * words, 16);

function inPass(target: unknown, record: Recording): void {
  const candidate = target as Partial<
    Pick<GPUCommandEncoder, 'beginComputePass'> & { dispatchWorkgroups: unknown }
  > | null;
  if (typeof candidate?.dispatchWorkgroups === 'function') return record(target as GPUComputePassEncoder);
  if (typeof candidate?.beginComputePass !== 'function') {
    throw invalid(`encode takes a GPUCommandEncoder or a GPUComputePassEncoder, but got ${show(target)}.`);
  }
  const pass = candidate.beginComputePass();
  record(pass);
  pass.end();
}

export class Steps {
  readonly #pipelines: Pipelines;
  #paramRecorder: ParamRecorder | undefined;

  constructor(
    private readonly device: Device,
    private readonly memory: Memory,
    private readonly target: Target,
  ) {
    this.#pipelines = new Pipelines(device);
  }

  #calls(launches: readonly Launch[], paramWords: number): Call[] {
    const { limits, lanes } = this.target;
    let end = uniformBytes(paramWords);
    return launches.map((launch) => {
      const table = bindColumns(launch, limits);
      const args = { ...launch.args, ...columnArgs(table), groups: launch.groups };
      const values = Object.values(args).map(Number);
      const offset = roundUp(end, limits.minUniformBufferOffsetAlignment);
      end = offset + uniformBytes(values.length);
      const used = lanesFor(lanes, launch.threads, launch.subgroups ?? false);
      return { launch, table, lanes: used, argNames: Object.keys(args), paramWords, values, offset };
    });
  }

  #bind(call: Call, { pipeline, layout }: Pipeline, { uniforms, scratch }: Buffers): Recording {
    const entries: GPUBindGroupEntry[] = [
      { binding: 0, resource: { buffer: uniforms, offset: call.offset, size: uniformBytes(call.values.length) } },
      ...call.table.bindings.map(({ buffer, start, end }, n) => ({
        binding: FIRST_STORAGE_BINDING + n,
        resource: { buffer: buffer ?? scratch!, offset: start, size: end - start },
      })),
    ];
    if (call.paramWords)
      entries.push({ binding: 1, resource: { buffer: uniforms, size: uniformBytes(call.paramWords) } });
    const group = this.device.raw.createBindGroup({ layout, entries });
    const workgroups = Math.ceil(call.launch.groups / (call.launch.args.walk as number));
    const rows = Math.ceil(workgroups / this.target.limits.maxComputeWorkgroupsPerDimension);
    return (pass) => {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, group);
      pass.dispatchWorkgroups(Math.ceil(workgroups / rows), rows);
    };
  }

  async prepare({ launches, scratchBytes }: Planner, paramWords: number, reusable: boolean): Promise<Step> {
    const { device, memory } = this;
    const calls = this.#calls(launches, paramWords);
    const pipelines = await Promise.all(calls.map((call) => this.#pipelines.get(call)));
    const words = new Uint32Array((calls.at(-1)!.offset + uniformBytes(calls.at(-1)!.values.length)) / 4);
    for (const { values, offset } of calls) words.set(values, offset / 4);
    if (reusable && paramWords) {
      this.#paramRecorder ??= await ParamRecorder.create(
        device,
        memory,
        this.target.limits.minUniformBufferOffsetAlignment,
      );
    }

    const source = (): string => [...new Set(pipelines.map((pipeline) => pipeline.source))].join('\n\n');
    const held: GPUBuffer[] = [];
    const dispose = (): void => {
      // A recording that is submitted too late has to fail, and not to run on buffers that another call has by then.
      for (const buffer of held.splice(0)) memory[reusable ? 'destroy' : 'free'](buffer);
    };
    try {
      for (const bytes of [words.byteLength, scratchBytes]) if (bytes) held.push(await memory.alloc(bytes));
      const [uniforms, scratch] = held as [GPUBuffer, GPUBuffer?];
      const bind = (): { record: Recording; recordParams?: RecordParams | undefined } => {
        device.raw.queue.writeBuffer(uniforms, 0, words);
        const dispatches = calls.map((call, n) => this.#bind(call, pipelines[n]!, { uniforms, scratch }));
        return {
          record: (pass) => dispatches.forEach((dispatch) => dispatch(pass)),
          recordParams: reusable && paramWords ? this.#paramRecorder!.recorderFor(uniforms, source()) : undefined,
        };
      };
      // An ordinary call binds as it runs, under the same error scopes.
      let bound = reusable ? await device.create('preparing a step', bind) : undefined;
      return {
        get source() {
          return source();
        },
        scratchBytes,
        run(params) {
          device.submit('running a step', (encoder) => {
            bound ??= bind();
            if (paramWords)
              device.raw.queue.writeBuffer(uniforms, 0, params as Uint32Array<ArrayBuffer>, 0, paramWords);
            inPass(encoder, bound.record);
          });
        },
        encode(target, params) {
          device.checkAlive();
          inPass(target, (pass) => {
            bound ??= bind();
            bound.recordParams?.(pass, params);
            bound.record(pass);
          });
        },
        dispose,
      };
    } catch (error) {
      dispose();
      throw error;
    }
  }
}
