// A context whose calls run on the spot.
import type { Backend } from '../contract/backend';
import { asMethods, readPrimitive } from '../primitives/by-name';
import type { Primitives } from '../primitives/types';
import { Call } from '../session/call';
import { performNow } from '../session/perform';
import { Session } from '../session/session';
import type { ContextInfo } from './context-types';
import { provideParts } from './parts';

/** Every primitive, for host arrays, on the calling thread. Calls return values and throw errors. */
export interface SyncContext extends Primitives<true> {
  readonly info: ContextInfo;
}

/** No method of `backend` may give a promise. It is never closed, so it must hold nothing but memory. */
export function syncContextOn(name: string, backend: Backend<unknown, boolean>): SyncContext {
  provideParts();
  const session = new Session(backend, true);
  return {
    info: Object.freeze({ name, device: backend.device, skipped: [] }),
    ...asMethods<true>((which, args) => performNow(new Call(session, which), (call) => readPrimitive(call, args))),
  };
}
