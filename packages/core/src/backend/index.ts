/**
 * What a backend is written against: its interface, the plans and IR that it receives, and helpers for code generators.
 * @module
 */
export type { Backend, BackendPlugin, Checkpoint, Eventually, Limits, Step } from './interface';
export * from './plan';
export type * from '../ir/types';
export { backendOf, borrowArray, enqueue, viewOf } from './access';
export { LruCache } from '../cache';
export { itemBytes, loadedType } from '../dtypes';
export { invalid, messageOf, show, toUpsweepError, unavailable, unsupported, UpsweepError } from '../errors';
export { checkOptions } from '../options';
export { wordsOf } from '../ir/bits';
export { type Environment, evaluate } from '../ir/evaluate';
export { lowerMath } from '../ir/lower-math';
export { withOrderedKeys } from '../ir/ordered-keys';
export { type Dialect, printBody, type Spelling } from '../ir/print';
export { outputTypes, readsInput, uses } from '../ir/inspect';
export { type CompiledOperator, compileOperator } from '../kernels/compile';
