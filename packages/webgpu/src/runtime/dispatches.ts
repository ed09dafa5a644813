// A step's launches as shaders, uniforms and bind groups.
import { MAX_PARAM_WORDS } from '@upsweep/core/backend';
import { bindColumns, columnArgs, FIRST_STORAGE_BINDING } from '../codegen/bindings';
import type { Shader } from '../codegen/shader';
import { type Backing, lanesFor, type Planner, roundUp } from '../planners/planner';
import { type Pipeline, pipelineKey } from './pipelines';

/** A launch's shader, and the place of its arguments in the step's uniform buffer. */
export interface Dispatch extends Shader {
  readonly key: string;
  readonly offset: number;
  readonly size: number;
  /** Its grid, if the host knows it. */
  readonly columns: number;
  readonly rows: number;
}

export interface Schedule {
  readonly dispatches: readonly Dispatch[];
  /** Room for the parameters, then the arguments of each dispatch. */
  readonly uniforms: Uint32Array<ArrayBuffer>;
}

export interface Buffers {
  readonly uniforms: GPUBuffer;
  /** By their numbers. An empty one is missing. */
  readonly scratch: readonly (GPUBuffer | undefined)[];
}

/** The buffer to bind for one that a plan names. */
export type Actual = (planned: GPUBuffer) => GPUBuffer;

export type Recording = (pass: GPUComputePassEncoder) => void;

const PARAM_BYTES = 4 * MAX_PARAM_WORDS;

export function scheduleOf({ launches, target: { limits, lanes } }: Planner, label: string | undefined): Schedule {
  let end = PARAM_BYTES;
  const placed = launches.map((launch) => {
    const table = bindColumns(launch, limits);
    const args = { ...launch.args, ...columnArgs(table) };
    const used = lanesFor(lanes, launch.threads, launch.subgroups ?? false);
    const shader = { launch, table, lanes: used, argNames: Object.keys(args) };
    const offset = roundUp(end, limits.minUniformBufferOffsetAlignment);
    const size = roundUp(4 * shader.argNames.length, 16);
    end = offset + size;
    const workgroups = Math.ceil(launch.groups / (launch.args.walk as number));
    const rows = Math.ceil(workgroups / limits.maxComputeWorkgroupsPerDimension);
    const grid = { columns: Math.ceil(workgroups / rows), rows };
    return { args, dispatch: { ...shader, ...grid, key: pipelineKey(shader, label), offset, size } };
  });
  const uniforms = new Uint32Array(end / 4);
  for (const { args, dispatch } of placed) uniforms.set(Object.values(args) as number[], dispatch.offset / 4);
  return { dispatches: placed.map(({ dispatch }) => dispatch), uniforms };
}

export function bindDispatch(
  device: GPUDevice,
  { table, launch, offset, size, columns, rows }: Dispatch,
  { pipeline, layout }: Pipeline,
  { uniforms, scratch }: Buffers,
  actual: Actual = (buffer) => buffer,
): Recording {
  const resolve = (buffer: Backing): GPUBuffer => (typeof buffer === 'number' ? scratch[buffer]! : actual(buffer));
  const entries: GPUBindGroupEntry[] = [
    { binding: 0, resource: { buffer: uniforms, offset, size } },
    { binding: 1, resource: { buffer: uniforms, size: PARAM_BYTES } },
    ...table.bindings.map(({ buffer, start, end }, n) => ({
      binding: FIRST_STORAGE_BINDING + n,
      resource: { buffer: resolve(buffer), offset: start, size: end - start },
    })),
  ];
  const group = device.createBindGroup({ layout, entries });
  return (pass) => {
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, group);
    if (launch.grid) pass.dispatchWorkgroupsIndirect(resolve(launch.grid.buffer), 0);
    else pass.dispatchWorkgroups(columns, rows);
  };
}
