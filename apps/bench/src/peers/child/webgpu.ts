// The peers on WebGPU: the API's own copy and upload, TensorFlow.js and jax-js. All of them take `f32` only.
import type { Request } from '../protocol';
import { installGpu, readItems, submit } from './gpu';
import type { Library, Load, Trial } from './library';

export async function webgpuApi(): Promise<Library> {
  const adapter = await (await installGpu()).requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('There is no WebGPU adapter.');
  const device = await adapter.requestDevice({ requiredLimits: { maxBufferSize: adapter.limits.maxBufferSize } });
  const { COPY_SRC, COPY_DST, STORAGE } = GPUBufferUsage;
  const wait = (): Promise<undefined> => device.queue.onSubmittedWorkDone();

  return {
    description: `copyBufferToBuffer and writeBuffer on ${adapter.info.device}`,
    trial({ work, dtype }, input) {
      if (dtype !== 'f32' || (work !== 'copy' && work !== 'upload')) return undefined;
      const host = input();
      const make = (): GPUBuffer =>
        device.createBuffer({ size: host.byteLength, usage: COPY_SRC | COPY_DST | STORAGE });
      const [from, to] = [work === 'copy' ? make() : undefined, make()];
      if (from) device.queue.writeBuffer(from, 0, host);
      return {
        run: from
          ? () => submit(device, (encoder) => encoder.copyBufferToBuffer(from, 0, to, 0, to.size))
          : () => (device.queue.writeBuffer(to, 0, host), wait()),
        wait,
        read: async (indices) => [...new Float32Array(await readItems(device, to, indices))],
        dispose: () => [from, to].forEach((buffer) => buffer?.destroy()),
      };
    },
  };
}

interface Tensor {
  data(): Promise<Float32Array>;
  dispose(): void;
  /** Lazy arrays start their work only here. */
  blockUntilReady?(): Promise<unknown>;
}

/** Runs a tensor library's call, keeping only its last result. */
function tensorTrial<T extends Tensor>(x: T, spelling: (x: T) => T, wait: Trial['wait'], copy: (x: T) => T): Trial {
  let result: T | undefined;
  return {
    run() {
      result?.dispose();
      result = spelling(x);
      return result.blockUntilReady?.();
    },
    wait,
    async read(indices) {
      const items = await copy(result!).data();
      return indices.map((index) => items[index]!);
    },
    dispose: () => [x, result].forEach((tensor) => tensor?.dispose()),
  };
}

interface Tfjs {
  version_core: string;
  setBackend(name: string): Promise<boolean>;
  env(): { set(flag: string, value: unknown): void };
  backend(): { queue: GPUQueue; commandEncoder?: unknown; endComputePassEncoder(): void; submitQueue(): void };
  tensor(values: ArrayLike<number>, shape: number[]): Tensor;
  sum(x: Tensor): Tensor;
  max(x: Tensor): Tensor;
  cumsum(x: Tensor): Tensor;
  maxPool(x: Tensor, window: [number, number], stride: number, padding: 'valid'): Tensor;
}

export async function tfjs(load: Load): Promise<Library> {
  await installGpu();
  const tf = load<Tfjs>('@tensorflow/tfjs-core');
  load('@tensorflow/tfjs-backend-webgpu');
  if (!(await tf.setBackend('webgpu'))) throw new Error('Its WebGPU backend did not open.');
  // Otherwise it works small tensors on the CPU.
  tf.env().set('WEBGPU_CPU_FORWARD', false);
  const backend = tf.backend();
  const wait = (): Promise<undefined> => {
    backend.endComputePassEncoder();
    if (backend.commandEncoder) backend.submitQueue();
    return backend.queue.onSubmittedWorkDone();
  };
  return {
    description: `TensorFlow.js ${tf.version_core}`,
    trial({ work, dtype, length, window }: Request, input) {
      const spellings: Record<string, (x: Tensor) => Tensor> = {
        'reduce sum': (x) => tf.sum(x),
        'reduce max': (x) => tf.max(x),
        'scan sum': (x) => tf.cumsum(x),
        ...(window <= 64 && { 'pool max': (x) => tf.maxPool(x, [1, window], 1, 'valid') }),
      };
      const spelling = spellings[work];
      if (!spelling || dtype !== 'f32') return undefined;
      const x = tf.tensor(input(), work === 'pool max' ? [1, 1, length, 1] : [length]);
      return tensorTrial(x, spelling, wait, (result) => result);
    },
  };
}

/** A call consumes its arguments, so each use takes a new `ref`. */
interface JaxArray extends Tensor {
  readonly ref: JaxArray;
}

interface Jax {
  init(device: string): Promise<string[]>;
  defaultDevice(device: string): void;
  getWebGPUDevice(): GPUDevice;
  jit(fn: (x: JaxArray) => JaxArray): (x: JaxArray) => JaxArray;
  numpy: { array(values: ArrayLike<number>): JaxArray } & Record<'sum' | 'max' | 'cumsum', (x: JaxArray) => JaxArray>;
}

export async function jaxJs(load: Load): Promise<Library> {
  await installGpu();
  const jax = load<Jax>('@jax-js/jax');
  if (!(await jax.init('webgpu')).includes('webgpu')) throw new Error('Its WebGPU backend did not open.');
  jax.defaultDevice('webgpu');
  const names: Record<string, 'sum' | 'max' | 'cumsum'> = {
    'reduce sum': 'sum',
    'reduce max': 'max',
    'scan sum': 'cumsum',
  };
  return {
    description: 'jax-js, under jit',
    trial({ work, dtype }, input) {
      const name = names[work];
      if (!name || dtype !== 'f32') return undefined;
      const compiled = jax.jit((x) => jax.numpy[name](x));
      const wait = (): Promise<undefined> => jax.getWebGPUDevice().queue.onSubmittedWorkDone();
      return tensorTrial(
        jax.numpy.array(input()),
        (x) => compiled(x.ref),
        wait,
        (result) => result.ref,
      );
    },
  };
}
