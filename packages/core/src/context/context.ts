// Puts a context together. `api/context.ts` has its types and its documentation.
import type { Context, ContextOptions } from './context-types';
import { Call } from '../session/call';
import { planPrimitive, type PrimitiveName, PRIMITIVES } from '../primitives/by-name';
import { toUpsweepError } from '../base/errors';
import { checkChoice, checkOptions } from '../base/checks';
import { prepareStep } from './prepared-step';
import { openBackend, type OpenedBackend } from './registry';
import { Engine } from '../session/session';
import { ChunkAccumulator } from './streaming/accumulator';
import { compactStream, poolStream, scanStream } from './streaming/streams';

type Untyped<Part> = {
  [Name in keyof Part]: Part[Name] extends (...args: never) => unknown
    ? (...args: unknown[]) => unknown
    : Part[Name] extends Context['info']
      ? Part[Name]
      : Untyped<Part[Name]>;
};

function checkPrimitive(name: unknown): PrimitiveName {
  return checkChoice(name, "The primitive's name", Object.keys(PRIMITIVES) as PrimitiveName[]);
}

function assembleContext({ name, backend, skipped }: OpenedBackend): Context {
  const context = {};
  const engine = new Engine(backend, context);
  const primitive =
    (which: PrimitiveName) =>
    (...args: unknown[]): Promise<unknown> =>
      engine.perform(which, (call) => planPrimitive(call, which, args));
  const made = <Made>(what: string, make: () => Made): Made => new Call(engine, what).plan(make);

  const members: Untyped<Context> = {
    info: Object.freeze({ name, device: backend.device, skipped }),
    upload: (data, options) => engine.transfers.upload(data, options),
    alloc: (dtype, length) => engine.transfers.alloc(dtype, length),
    reduce: primitive('reduce'),
    scan: primitive('scan'),
    pool: primitive('pool'),
    map: primitive('map'),
    compact: primitive('compact'),
    indices: primitive('indices'),
    partition: primitive('partition'),
    runs: primitive('runs'),
    vote: {
      all: primitive('vote.all'),
      any: primitive('vote.any'),
      count: primitive('vote.count'),
      equal: primitive('vote.equal'),
      findIndex: primitive('vote.findIndex'),
      ballot: primitive('vote.ballot'),
    },
    prepare: async (which, ...args) => prepareStep(engine, checkPrimitive(which), args),
    async source(given, ...args) {
      const which = checkPrimitive(given);
      const call = new Call(engine, which);
      const sources = new Set<string>();
      await engine.run(call, () => planPrimitive(call, which, args), sources);
      for (const result of call.results) result.dispose();
      return [...sources].join('\n');
    },
    accumulator: (op, options) => made('accumulator', () => new ChunkAccumulator(engine, op, options)),
    stream: {
      scan: (op, options) => made('stream.scan', () => scanStream(engine, op, options)),
      pool: (op, options) => made('stream.pool', () => poolStream(engine, op, options)),
      compact: (test, options) => made('stream.compact', () => compactStream(engine, test, options)),
    },
    sync: () => engine.sync(),
    dispose: () => engine.close(),
    [Symbol.asyncDispose]: () => engine.close(),
  };
  return Object.assign(context, members) as unknown as Context;
}

/**
 * Opens a backend. With no argument, that is the first registered one that opens, though an emulated GPU comes last.
 * @example
 * const ctx = await createContext({ backend: [webgpu(), cpu()] });
 */
export async function createContext(options?: ContextOptions): Promise<Context> {
  try {
    return assembleContext(await openBackend(checkOptions(options, ['backend'], 'createContext').backend));
  } catch (error) {
    throw toUpsweepError(error, 'invalid-argument', 'createContext failed');
  }
}
