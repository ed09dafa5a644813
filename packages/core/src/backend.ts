/**
 * What a backend is written against: its interface, the plans and IR that it receives, and helpers for code generators.
 * @module
 */
export type { Backend, BackendPlugin, Checkpoint, Eventually, Limits, Step } from './contract/backend';
export * from './contract/plan';
export type { Extension, Offer } from './contract/extensions';
export { extentOf, isStrided, mapViews, viewsOf, viewsRead, viewsWritten } from './contract/views';
export * from './contract/windows';
export { Chunked, piecesOf } from './contract/host-views';
export { MAX_PARAM_WORDS } from './ir/params';
export { type Lazy, lazy, untilLoaded } from './base/lazy';
export { drive, wait, type Work } from './base/work';
export { breathe } from './base/breathe';
export type * from './ir/types';
export { backendOf, borrowArray, enqueue, viewOf } from './context/access';
export { LruCache } from './base/cache';
export { arrayConstructor, itemBytes, loadedType } from './base/dtypes';
export { invalid, messageOf, show, toUpsweepError, unavailable, unsupported, UpsweepError } from './base/errors';
export { checkOptions } from './base/checks';
export { wordsOf } from './ir/bits';
export { isAnchor } from './ir/anchors';
export { countingFields, countNodes } from './ir/counts';
export { type Environment, evaluate } from './ir/evaluate';
export { lowerMath } from './ir/lower-math';
export { withOrderedKeys } from './ir/ordered-keys';
export { withSplitExtremes } from './ir/split-extremes';
export { mayRound, type RoundingGroup, roundingGroups } from './ir/rounding';
export { type Dialect, printBody, type Spelling } from './ir/print';
export { loneOperation, outputTypes, readsInput, uses } from './ir/inspect';
export { countedByIndex } from './fusion/pool';
export { finishStates, fromStates, toStates } from './fusion/states';
export { type QuantileFunctions, quantileFunctions } from './fusion/quantile';
export { type CompiledOperator, compileOperator } from './primitives/compile';
