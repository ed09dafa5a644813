// The layer between the backend and the addon.
export { compileProgram } from './compiler';
export type * from './device';
export { openDevice } from './open';
