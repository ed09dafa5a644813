/**
 * Reduce, scan, pool and vote over typed arrays. Register a backend, open a context, and call the primitives on it.
 * @module
 */
export { createContext } from './context/context';
export { registerBackend, type SkippedBackend } from './context/registry';
/** The built-in operators. */
export * as ops from './operators/built-in';
export { defineOperator } from './operators/operator';
export { checkOperator, type CheckOptions } from './operators/check';
export { constant, param } from './operators/trace/param';
export { DeviceArray } from './session/device-array';
export { type Broadcast, broadcast } from './primitives/arguments/broadcast';
export { type Columns, columns, type RecordFields, type RecordLayout } from './primitives/arguments/columns';
export { type ArrowColumn, type ArrowColumns, type ArrowTable, type ArrowVector, fromArrow } from './primitives/arrow';
export { scalar } from './primitives/arguments/scalar';
export type { HostColumn } from './session/host-column';
export { maskFromBitmap } from './primitives/arguments/mask';
export { poolShape } from './primitives/arguments/window';
export { NO_INDEX } from './contract/plan';
export { type ErrorCode, UpsweepError } from './base/errors';

export type { ByName, Context, ContextInfo, ContextOptions } from './context/context-types';
export type { Primitives } from './primitives/types';
export type {
  Filler,
  GatherOptions,
  IndexArray,
  IndexedPrimitives,
  ScatterOptions,
  SearchOptions,
  ShiftOptions,
} from './primitives/indexed-types';
export type { QuantileMethod } from './contract/plan';
export type { QuantileOptions } from './operators/built-in/quantiles';
export type { OrderPrimitives, SortOptions, TopKOptions } from './primitives/order-types';
export type { GroupPrimitives, HistogramOptions } from './primitives/group-types';
export type { Fold, FoldOptions } from './primitives/fold-types';
export type {
  AnyArray,
  Arrays,
  DTypeOf,
  HostArray,
  Input,
  Item,
  Mapper,
  Output,
  Reply,
  Test,
  Value,
} from './primitives/arguments/inference';
export type * from './primitives/arguments/options';
export type { Accumulator, ChunkOptions, MakeAccumulator, Streams } from './context/streaming/types';
export type { Tested, TestOptions, Votes } from './primitives/vote-types';
export type { BackendPlugin } from './contract/backend';
export type { DType, HostArrays, IntegerDType, TypedArray } from './base/dtypes';
export type { NumberType } from './ir/types';
export type { Exprs, Fields, Operator, OperatorDefinition, Operators } from './operators/types';
export type { PreparedStep } from './context/prepared-step';
export type { AccumulatorState } from './primitives/states/format';
export type { Condition, Expr, ExprOf, NarrowExpr, Operand, Param, Untyped, Widened } from './operators/trace/types';
