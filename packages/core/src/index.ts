/**
 * Reduce, scan, pool and vote over typed arrays. Register a backend, open a context, and call the primitives on it.
 * @module
 */
export { createContext } from './context';
export { registerBackend, type SkippedBackend } from './registry';
/** The built-in operators. */
export * as ops from './operators/built-in';
export { defineOperator } from './operators/operator';
export { checkOperator, type CheckOptions } from './operators/check';
export { constant, param } from './trace/param';
export { DeviceArray } from './arrays/device-array';
export { type Broadcast, broadcast } from './arrays/broadcast';
export { maskFromBitmap } from './arrays/mask';
export { poolShape } from './calls/window';
export { NO_INDEX } from './backend/plan';
export { type ErrorCode, UpsweepError } from './errors';

export type { ByName, Context, ContextInfo, ContextOptions } from './api/context';
export type { Fold, FoldOptions } from './api/folds';
export type { AnyArray, Arrays, DTypeOf, HostArray, Input, Item, Mapper, Output, Test, Value } from './api/inference';
export type * from './api/options';
export type { Accumulator, ChunkOptions, MakeAccumulator, Streams } from './api/streaming';
export type { Tested, TestOptions, Votes } from './api/votes';
export type { BackendPlugin } from './backend/interface';
export type { DType, HostArrays, IntegerDType, TypedArray } from './dtypes';
export type { NumberType } from './ir/types';
export type { Exprs, Fields, Operator, OperatorDefinition } from './operators/types';
export type { PreparedStep } from './prepared-step';
export type { AccumulatorState } from './streaming/stored-state';
export type { Condition, Expr, Operand, Param, Untyped, Widened } from './trace/types';
