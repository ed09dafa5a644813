// Joins a problem (data and an oracle) with the methods that solve it, into experiments.
import type { Context } from '@upsweep/core';
import { checkOptions, type Eventually, invalid, show, UpsweepError } from '@upsweep/core/backend';
import type { BackendName, Experiment, Family, Notes, Trial, TrialOptions } from './experiment';
import { type KernelName, sourceOf } from './kernels';
import { loadOnCpu } from './machines/cpu';
import { loadOnCuda } from './machines/cuda';
import type { Launch, Loader, Program } from './machines/program';
import { cores } from './machines/threads';
import { loadOnWebGpu } from './machines/webgpu';
import { Workspace } from './workspace';

export const CPU: readonly BackendName[] = ['cpu'];
export const GPUS: readonly BackendName[] = ['webgpu', 'cuda'];
export const EVERYWHERE: readonly BackendName[] = [...CPU, ...GPUS];

/** For methods that would take long on any more. */
export const SHORT_SWEEP = [1024, 2048, 65_536, 1e6];
/** The last length is past the caches. It is less where a result of that length has to be read back and checked. */
const SWEEP = [...SHORT_SWEEP, 2e7];
export const LONG_SWEEP = [...SHORT_SWEEP, 1e8];

/** The kernels' 32-bit indices reach somewhat past the end. */
const MAX_LENGTH = 2 ** 30;
const MAX_THREADS = 256;

const LOADERS: Record<BackendName, Loader> = { cpu: loadOnCpu, webgpu: loadOnWebGpu, cuda: loadOnCuda };
const LANGUAGES = { cpu: 'js', webgpu: 'wgsl', cuda: 'cuda' } as const;

interface Instance<Arrays> {
  readonly arrays: Arrays;
  readonly bytes: number;
  /** Throws if the last run's result is wrong. `again` makes another run. */
  check(again: () => Promise<void>): Promise<Notes>;
}

export interface Problem<Arrays> {
  readonly family: Family;
  readonly dtype?: Experiment['dtype'];
  readonly lengths?: readonly number[];
  setUp(space: Workspace, length: number): Promise<Instance<Arrays>>;
}

interface MethodBase {
  readonly name: string;
  readonly summary: string;
  readonly lengths?: readonly number[];
}

export interface Textbook<Arrays> extends MethodBase {
  readonly backends: readonly BackendName[];
  /** The kernels that a reader should see. */
  readonly shows: readonly KernelName[];
  launches(arrays: Arrays, space: Workspace): Eventually<Launch[]>;
  notes?(length: number): Notes;
}

/** Upsweep's own way, which every backend has. */
interface Ours<Arrays> extends MethodBase {
  readonly call: string;
  step(ctx: Context, arrays: Arrays): Promise<{ run(): void | Promise<void>; dispose(): void }>;
}

export type Method<Arrays> = Textbook<Arrays> | Ours<Arrays>;

function checkCount(name: string, value: unknown, limit: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= limit) return value;
  throw invalid(`${name} is ${show(value)}. Give a whole number from 1 to ${limit}.`);
}

async function threadsOf(options: TrialOptions | undefined): Promise<number> {
  const { threads } = checkOptions(options, ['threads'], 'prepare');
  return threads === undefined ? Math.min(Math.max(await cores(), 2), 16) : checkCount('threads', threads, MAX_THREADS);
}

async function load<A>(method: Method<A>, backend: BackendName, arrays: A, space: Workspace): Promise<Program> {
  if ('launches' in method) return LOADERS[backend](space, await method.launches(arrays, space));
  const step = space.own(await method.step(space.ctx, arrays));
  return { run: () => step.run(), wait: () => space.ctx.sync() };
}

async function prepare<A>(
  problem: Problem<A>,
  method: Method<A>,
  backend: BackendName,
  space: Workspace,
  length: number,
): Promise<Trial> {
  const { arrays, bytes, check } = await problem.setUp(space, length);
  const program = await load(method, backend, arrays, space);
  let disposed = false;
  const run = (): void | Promise<void> => {
    if (disposed) throw new UpsweepError('disposed', `The trial of ${method.name} is disposed. Prepare another.`);
    return program.run();
  };
  const runToEnd = async (): Promise<void> => {
    await run();
    await program.wait();
  };
  return {
    bytes,
    run,
    wait: program.wait,
    async verify() {
      await runToEnd();
      const notes = 'notes' in method ? method.notes?.(length) : undefined;
      return { ...program.notes?.(), ...notes, ...(await check(runToEnd)) };
    },
    dispose() {
      disposed = true;
      return space.dispose();
    },
  };
}

export function define<Arrays>(problem: Problem<Arrays>, methods: readonly Method<Arrays>[]): Experiment[] {
  return methods.flatMap((method) =>
    ('backends' in method ? method.backends : EVERYWHERE).map((backend) => ({
      name: method.name,
      family: problem.family,
      backend,
      summary: method.summary,
      dtype: problem.dtype ?? 'u32',
      source: 'shows' in method ? sourceOf(backend, ...method.shows) : method.call,
      language: 'shows' in method ? LANGUAGES[backend] : 'js',
      lengths: method.lengths ?? problem.lengths ?? SWEEP,
      async prepare(ctx, length, options) {
        if (ctx.info.name !== backend) {
          throw invalid(`ctx is a ${ctx.info.name} context. Give this ${method.name} a ${backend} one.`);
        }
        checkCount('length', length, MAX_LENGTH);
        const space = new Workspace(ctx, await threadsOf(options));
        try {
          return await prepare(problem, method, backend, space, length);
        } catch (error) {
          await space.dispose();
          throw error;
        }
      },
    })),
  );
}
