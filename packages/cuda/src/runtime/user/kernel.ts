// A user's own CUDA kernel: compiled for a context, and launched on its arrays in call order.
import { createHash } from 'node:crypto';
import type { Context } from '@upsweep/core';
import { checkOptions, enqueue, invalid, messageOf, show } from '@upsweep/core/backend';
import type { KernelInfo, CompileUnit } from '../device';
import { statusOf } from '../faults';
import type { OpenDevice } from '../open-device';
import { deviceOf } from './access';
import {
  checkParameters,
  type KernelArgument,
  mismatchIn,
  pack,
  type ParameterType,
  signatureCheck,
} from './parameters';
import { checkCount, checkShape, type LaunchShape, SHAPE_OPTIONS } from './shape';

type Types = readonly ParameterType[];

/** What `compileKernel` compiles. */
export interface KernelDefinition<Parameters extends Types = Types> {
  /** CUDA C++. The toolkit's headers can be included where those of NVRTC's major version are installed. */
  readonly source: string;
  /** A `__global__` function of the source, as C++ spells it: `saxpy`, or `sum<4>`. */
  readonly name: string;
  /** The kernel's parameters, in order. A list that does not match its signature is refused. */
  readonly parameters: Parameters;
  /** Further options for NVRTC, such as `--use_fast_math` or `-DTILE=64`. */
  readonly flags?: readonly string[];
}

/** One launch: its shape, and a value for each parameter. */
export interface Launch<Parameters extends Types = Types> extends LaunchShape {
  readonly args: { readonly [Index in keyof Parameters]: KernelArgument<Parameters[Index]> };
}

/** A compiled kernel. It belongs to its context, and needs no disposal. */
export interface CudaKernel<Parameters extends Types = Types> extends KernelInfo {
  /**
   * Queues a launch in call order, and resolves once it is queued. A fault while it runs, such as a bad address,
   * rejects the next read or `ctx.sync()` with `device-lost`.
   */
  launch(launch: Launch<Parameters>): Promise<void>;
}

/** A launch for `launchOnStreams`. */
export interface StreamLaunch extends Launch {
  readonly kernel: CudaKernel;
}

interface Compiled {
  readonly device: OpenDevice;
  readonly kernel: KernelInfo;
  readonly parameters: Types;
}

const NAME = /^[A-Za-z_]\w*(::[A-Za-z_]\w*)*(<[\w :,<>*-]*>)?$/;
/** The driver's statuses for a shape that it will not take. */
const REFUSED = ['INVALID_VALUE', 'LAUNCH_OUT_OF_RESOURCES', 'COOPERATIVE_LAUNCH_TOO_LARGE', 'INVALID_CLUSTER_SIZE'];

const compiledKernels = new WeakMap<object, Compiled>();

/**
 * Compiles a kernel of your own, to launch on the context's `DeviceArray`s between its other calls.
 * A source that does not compile rejects with `internal` and the compiler's log.
 *
 * @example
 * const scale = await compileKernel(ctx, {
 *   source: `__global__ void scale(float* x, float by, unsigned length) {
 *     unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
 *     if (i < length) x[i] *= by;
 *   }`,
 *   name: 'scale',
 *   parameters: ['f32[]', 'f32', 'u32'],
 * });
 * await scale.launch({ grid: Math.ceil(x.length / 256), block: 256, args: [x, 2, x.length] });
 */
export async function compileKernel<const Parameters extends Types>(
  ctx: Context,
  definition: KernelDefinition<Parameters>,
): Promise<CudaKernel<Parameters>> {
  const device = deviceOf(ctx);
  const options = checkOptions(definition, ['source', 'name', 'parameters', 'flags'], 'compileKernel');
  const parameters = checkParameters(options.parameters);
  const unit = unitOf(options, parameters);
  const key = createHash('sha256').update(JSON.stringify(unit)).digest('base64');
  const kernels = await enqueue(ctx, () => device.compile(key, () => unit)).catch((error: unknown) => {
    throw mismatchIn(messageOf(error), unit.names[0]!, parameters) ?? error;
  });
  return present(ctx, { device, kernel: kernels[0]!, parameters });
}

/**
 * Gives each list of launches a stream of its own, so that the lists may run side by side. Together they take one place
 * in the context's call order.
 * @example
 * await launchOnStreams(ctx, [launchesOfFirstHalf, launchesOfSecondHalf]);
 */
export async function launchOnStreams(ctx: Context, streams: readonly (readonly StreamLaunch[])[]): Promise<void> {
  const device = deviceOf(ctx);
  if (!Array.isArray(streams) || !Array.from(streams).every(Array.isArray)) {
    throw invalid(`streams must be a list of lists of launches, but is ${show(streams)}.`);
  }
  const queues = streams.map((launches: readonly unknown[]) => {
    const starts = Array.from(launches, (launch) => {
      const options = checkOptions(launch, ['kernel', 'args', ...SHAPE_OPTIONS], 'a launch');
      const compiled = compiledKernels.get(options.kernel as object);
      if (compiled?.device === device) return prepareLaunch(compiled, options);
      throw invalid(`kernel must come from compileKernel() on this context, but is ${show(options.kernel)}.`);
    });
    return () => starts.forEach((start) => start());
  });
  await enqueue(ctx, () => device.concurrently(queues));
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && !value.includes('\0');
}

function unitOf({ source, name, flags = [] }: Readonly<Record<string, unknown>>, parameters: Types): CompileUnit {
  if (!isText(source)) throw invalid(`source must be CUDA C++ as a string, but is ${show(source)}.`);
  if (typeof name !== 'string' || !NAME.test(name)) {
    throw invalid(`name must name a __global__ function, as "saxpy" or "sum<4>" does, but is ${show(name)}.`);
  }
  if (!Array.isArray(flags) || !Array.from(flags).every(isText)) {
    throw invalid(`flags must be a list of NVRTC's options, but is ${show(flags)}.`);
  }
  return { source: source + signatureCheck(name, parameters), names: [name], flags: [...flags] };
}

function present(ctx: Context, compiled: Compiled): CudaKernel {
  const { name, registers, localBytes, staticSharedBytes, maxThreads } = compiled.kernel;
  const presented: CudaKernel = {
    ...{ name, registers, localBytes, staticSharedBytes, maxThreads },
    occupancy(threads, sharedBytes = 0) {
      deviceOf(ctx);
      checkCount(threads, 'threads', 1, 2 ** 31);
      return compiled.kernel.occupancy(threads, checkCount(sharedBytes, 'sharedBytes', 0, 2 ** 31));
    },
    async launch(launch) {
      deviceOf(ctx);
      await enqueue(ctx, prepareLaunch(compiled, checkOptions(launch, ['args', ...SHAPE_OPTIONS], 'launch')));
    },
  };
  compiledKernels.set(presented, compiled);
  return presented;
}

/** Checks and packs a launch now, and gives the function that queues it when its turn comes. */
function prepareLaunch(
  { device, kernel, parameters }: Compiled,
  options: Readonly<Record<string, unknown>>,
): () => void {
  const shape = checkShape(options, kernel, device.properties);
  const { bytes, offsets } = pack(device, parameters, options.args);
  return () => {
    device.faults.throwIfLost();
    try {
      if (shape) device.launchOrThrow(kernel, shape.grid, shape.block, shape.sharedBytes, bytes, { ...shape, offsets });
    } catch (error) {
      if (!REFUSED.includes(statusOf(error) ?? '')) throw device.faults.explain(error, `Launching ${kernel.name}`);
      throw invalid(`The device refused this launch of ${kernel.name}: ${messageOf(error)}. Check its shape.`);
    }
  };
}
