// Compiles shaders, and keeps the most recently used.
import { type Eventually, LruCache, UpsweepError } from '@upsweep/core/backend';
import { FIRST_STORAGE_BINDING } from '../codegen/bindings';
import { withHelpers } from '../codegen/library';
import { printShader, type Shader, shaderKey } from '../codegen/shader';
import { CACHED_PIPELINES } from '../tuning';
import { DEFAULT_LABEL, type Device } from './device';
import { COMPUTE_STAGE } from './flags';

export interface Pipeline {
  readonly source: string;
  readonly pipeline: GPUComputePipeline;
  readonly layout: GPUBindGroupLayout;
}

export interface Program {
  readonly source: string;
  readonly bindings: readonly GPUBufferBindingLayout[];
  readonly label?: string | undefined;
}

interface Described {
  readonly layout: GPUBindGroupLayout;
  readonly descriptor: GPUComputePipelineDescriptor;
}

const DOING = 'compiling a shader';

/** The layout is spelled out because an automatic one drops the bindings that a shader happens not to use. */
function describe(device: GPUDevice, { source, bindings, label = DEFAULT_LABEL }: Program): Described {
  const entries = bindings.map((buffer, binding) => ({ binding, visibility: COMPUTE_STAGE, buffer }));
  const layout = device.createBindGroupLayout({ entries });
  const compute = { module: device.createShaderModule({ label, code: source }) };
  return {
    layout,
    descriptor: { label, layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }), compute },
  };
}

/** Firefox keeps what is wrong with a shader out of its error. */
async function withDiagnostics(error: unknown, module: GPUShaderModule | undefined, source: string): Promise<unknown> {
  if (!(error instanceof UpsweepError) || error.code !== 'internal') return error;
  const info = await module?.getCompilationInfo().catch(() => undefined);
  const lines = source.split('\n');
  const missing = (info?.messages ?? [])
    .filter(({ type, message }) => type === 'error' && !error.message.includes(message))
    .map(({ message, lineNum }) => `\n${message} (line ${lineNum}: ${lines[lineNum - 1]?.trim() ?? 'unknown'})`);
  return missing.length ? new UpsweepError('internal', error.message + missing.join(''), { cause: error }) : error;
}

export async function compile(device: Device, program: Program): Promise<Pipeline> {
  let described: Described | undefined;
  try {
    const { layout, descriptor } = await device.create(DOING, () => (described = describe(device.raw, program)));
    const pipeline = await device.explain(DOING, device.raw.createComputePipelineAsync(descriptor));
    return { source: program.source, pipeline, layout };
  } catch (error) {
    throw await withDiagnostics(error, described?.descriptor.compute.module, program.source);
  }
}

function programOf(shader: Shader, source: string, label: string | undefined): Program {
  const uniforms = Array<GPUBufferBindingLayout>(FIRST_STORAGE_BINDING).fill({});
  const storage = shader.table.bindings.map(({ writable }): GPUBufferBindingLayout => ({
    type: writable ? 'storage' : 'read-only-storage',
  }));
  return { source, bindings: [...uniforms, ...storage], label };
}

export const pipelineKey = (shader: Shader, label: string | undefined): string => `${label} ${shaderKey(shader)}`;

export class Pipelines {
  readonly #byKey = new LruCache<string, Pipeline>(CACHED_PIPELINES);
  /** Different kernels often come to the same text, above all in the later passes, which see states alone. */
  readonly #bySource = new LruCache<string, Promise<Pipeline>>(CACHED_PIPELINES);

  constructor(private readonly device: Device) {}

  get(shader: Shader & { key: string }, label: string | undefined): Eventually<Pipeline> {
    return this.#byKey.get(shader.key) ?? this.#compile(shader.key, shader, label);
  }

  async #compile(key: string, shader: Shader, label: string | undefined): Promise<Pipeline> {
    const program = programOf(shader, await withHelpers(printShader(shader)), label);
    const sourceKey = `${program.label} ${program.source}`;
    const compiled = this.#bySource.get(sourceKey) ?? compile(this.device, program);
    this.#bySource.set(sourceKey, compiled);
    try {
      this.#byKey.set(key, await compiled);
      return compiled;
    } catch (error) {
      this.#bySource.delete(sourceKey);
      throw error;
    }
  }
}
