/**
 * What a package needs to spread one fold over processes, beside accumulators and streams. `@upsweep/bullmq` is built on it.
 * @module
 */
export { chunkOfRows, lastRows, type Rows, rowsOf } from './context/streaming/rows';
export { describeFold, type FoldDescription } from './primitives/states/describe';
export { checkFunction, checkInteger, checkOptions, isRecord, type Options } from './base/checks';
export { invalid, messageOf, show } from './base/errors';
export type { ResultOf } from './primitives/arguments/inference';
export type { InputOf, Returned, ReturnedFields, RulesOf } from './operators/types';
