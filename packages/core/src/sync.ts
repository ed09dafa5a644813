/**
 * For a backend that can work on the calling thread: the primitives with no promises. Users reach this through the
 * backend, as in `createSyncContext` from `@upsweep/cpu/sync`.
 * @module
 */
export { type SyncContext, syncContextOn } from './context/sync-context';
