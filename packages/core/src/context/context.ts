// Puts a context together. `context-types.ts` has its types and its documentation.
import { checkArity } from '../base/arity';
import { checkChoice, checkOptions } from '../base/checks';
import { toUpsweepError } from '../base/errors';
import { lazy } from '../base/lazy';
import { asMethods, type PrimitiveName, PRIMITIVES, readPrimitive } from '../primitives/by-name';
import { Call, type Job } from '../session/call';
import { perform } from '../session/perform';
import { Session } from '../session/session';
import { alloc, upload } from '../session/transfers';
import { remember } from './access';
import type { Context, ContextOptions } from './context-types';
import { prepareStep } from './prepared-step';
import { openBackend, type OpenedBackend } from './registry';
import { ChunkAccumulator } from './streaming/accumulator';
import { compactStream, poolStream, scanStream } from './streaming/streams';

const parts = lazy(() => import('./parts'));

/** A method that checks its arguments when it runs. `Context` says what it gives for which of them. */
type Method = (...args: unknown[]) => never;

function checkPrimitive(name: unknown): PrimitiveName {
  return checkChoice(name, "The primitive's name", Object.keys(PRIMITIVES) as PrimitiveName[]);
}

function assembleContext({ name, backend, skipped }: OpenedBackend): Context {
  const session = new Session(backend);
  const queued =
    (what: string, read: (call: Call, first: unknown, second: unknown) => Job): Method =>
    (...args) =>
      perform(new Call(session, what), (call) => {
        checkArity(what, args, 2);
        return read(call, args[0], args[1]);
      }) as never;
  const made =
    (what: string, make: (call: Call, first: unknown, second: unknown) => unknown): Method =>
    (...args) =>
      new Call(session, what).read((call) => {
        checkArity(what, args, 2);
        return make(call, args[0], args[1]);
      }) as never;

  const context: Context = {
    info: Object.freeze({ name, device: backend.device, skipped }),
    ...asMethods<false>((which, args) => perform(new Call(session, which), (call) => readPrimitive(call, args))),
    upload: queued('upload', upload),
    alloc: queued('alloc', alloc),
    prepare: async (which: unknown, ...args: unknown[]) => prepareStep(session, checkPrimitive(which), args),
    async source(given: unknown, ...args: unknown[]) {
      const which = checkPrimitive(given);
      const call = new Call(session, which);
      const sources = new Set<string>();
      await perform(call, () => readPrimitive(call, args), sources);
      for (const result of call.results) result.dispose();
      return [...sources].join('\n');
    },
    accumulator: made('accumulator', (call, ...args) => new ChunkAccumulator(call, args)),
    stream: {
      scan: made('stream.scan', scanStream),
      pool: made('stream.pool', poolStream),
      compact: made('stream.compact', compactStream),
    },
    async preload(...args: unknown[]) {
      checkArity('preload', args, 0);
      session.checkOpen();
      const [{ provideParts }] = await Promise.all([parts(), backend.preload?.()]);
      provideParts();
    },
    async sync(...args: unknown[]) {
      checkArity('sync', args, 0);
      return session.sync();
    },
    dispose: () => session.close(),
    [Symbol.asyncDispose]: () => session.close(),
  };
  remember(context, session);
  return context;
}

/**
 * Opens a backend. With no argument, that is the first registered one that opens, though an emulated GPU comes last.
 * @example
 * const ctx = await createContext({ backend: [webgpu(), cpu()] });
 */
export async function createContext(...args: [options?: ContextOptions]): Promise<Context> {
  try {
    checkArity('createContext', args, 1);
    return assembleContext(await openBackend(checkOptions(args[0], ['backend'], 'createContext').backend));
  } catch (error) {
    throw toUpsweepError(error, 'invalid-argument', 'createContext failed');
  }
}
