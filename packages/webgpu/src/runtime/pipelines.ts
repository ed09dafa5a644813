// Compiles shaders, and keeps the most recently used.
import { type Eventually, LruCache } from '@upsweep/core/backend';
import { FIRST_STORAGE_BINDING } from '../codegen/bindings';
import { printShader, type Shader, shaderKey } from '../codegen/shader';
import { CACHED_PIPELINES } from '../tuning';
import type { Device } from './device';
import { COMPUTE_STAGE } from './flags';

export interface Pipeline {
  readonly source: string;
  readonly pipeline: GPUComputePipeline;
  readonly layout: GPUBindGroupLayout;
}

/** The layout is spelled out because an automatic one drops the bindings that a shader happens not to use. */
export async function compile(
  device: Device,
  source: string,
  bindings: readonly (GPUBufferBindingLayout | undefined)[],
): Promise<Pipeline> {
  const { raw } = device;
  const doing = 'compiling a shader';
  const entries = bindings.flatMap((buffer, binding) => (buffer ? { binding, visibility: COMPUTE_STAGE, buffer } : []));
  const { layout, descriptor } = await device.create(doing, () => {
    const layout = raw.createBindGroupLayout({ entries });
    const module = raw.createShaderModule({ label: 'upsweep', code: source });
    return {
      layout,
      descriptor: { layout: raw.createPipelineLayout({ bindGroupLayouts: [layout] }), compute: { module } },
    };
  });
  const pipeline = await device.explain(doing, raw.createComputePipelineAsync(descriptor));
  return { source, pipeline, layout };
}

export class Pipelines {
  readonly #byKey = new LruCache<string, Pipeline>(CACHED_PIPELINES);
  /** Different kernels often come to the same text, above all in the later passes, which see states alone. */
  readonly #bySource = new LruCache<string, Promise<Pipeline>>(CACHED_PIPELINES);

  constructor(private readonly device: Device) {}

  get(shader: Shader): Eventually<Pipeline> {
    const key = shaderKey(shader);
    return this.#byKey.get(key) ?? this.#compile(key, shader);
  }

  async #compile(key: string, shader: Shader): Promise<Pipeline> {
    const source = printShader(shader);
    const bindings: (GPUBufferBindingLayout | undefined)[] = [{}, shader.paramWords ? {} : undefined];
    shader.table.bindings.forEach(({ writable }, n) => {
      bindings[FIRST_STORAGE_BINDING + n] = { type: writable ? 'storage' : 'read-only-storage' };
    });
    const sourceKey = `${shader.paramWords > 0} ${source}`;
    const compiled = this.#bySource.get(sourceKey) ?? compile(this.device, source, bindings);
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
