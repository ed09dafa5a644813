// The public types of expressions.
import type { DType } from '../../base/dtypes';
import type { NumberType } from '../../ir/types';

/** The type of a dtype's values in expressions: 8- and 16-bit values widen to 32 bits. */
export type Widened<D extends DType> = D extends 'i8' | 'i16'
  ? 'i32'
  : D extends 'u8' | 'u16'
    ? 'u32'
    : D extends 'f16' | 'bf16'
      ? 'f32'
      : D;

/** A JS constant of a type. */
export type Constant<T> = T extends 'i64' | 'u64' ? bigint | number : number;

/** An expression of type `T`, or a JS number that stands for one. */
export type Operand<T extends NumberType> = Expr<T, DType> | Constant<T>;

/** A choice between JS numbers, which takes the type of whatever it meets. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Untyped = Expr<any, any>;

/**
 * A number in a traced function. Call its methods to compute: JS operators cannot see inside it.
 * `T` is the type of its arithmetic, and `Stored` its dtype as a result, which `to('u8')` can make narrower.
 * @example
 * ctx.map(celsius, (c) => c.mul(1.8).add(32));
 */
export interface Expr<T extends NumberType = NumberType, Stored extends DType = T> {
  readonly type: T;
  readonly dtype: Stored;
  add(other: Operand<T>): Expr<T>;
  sub(other: Operand<T>): Expr<T>;
  mul(other: Operand<T>): Expr<T>;
  /** Integers truncate, and give 0 for a zero divisor. */
  div(other: Operand<T>): Expr<T>;
  neg(): Expr<T>;
  abs(): Expr<T>;
  /** As `Math.min`: NaN spreads, and -0 is below 0. */
  min(other: Operand<T>): Expr<T>;
  max(other: Operand<T>): Expr<T>;
  /** Floats only, as are `exp` and `log`. */
  sqrt(): Expr<T>;
  exp(): Expr<T>;
  log(): Expr<T>;
  /** Converts the value. Integers wrap; a float to an integer truncates and saturates, with NaN as 0. */
  to<D extends DType>(dtype: D): Expr<Widened<D>, D>;
  /** The same bits as another type of the same width. */
  reinterpret<D extends NumberType>(dtype: D): Expr<D>;
  /** Integers only, as are the other bit operations. */
  bitAnd(other: Operand<T>): Expr<T>;
  bitOr(other: Operand<T>): Expr<T>;
  bitXor(other: Operand<T>): Expr<T>;
  /** The count is taken modulo the width. */
  shl(count: Operand<'i32' | 'u32' | 'i64' | 'u64'>): Expr<T>;
  /** Keeps the sign of a signed value. */
  shr(count: Operand<'i32' | 'u32' | 'i64' | 'u64'>): Expr<T>;
  /** With a JS number, answers as `x[i] > number` would. So do the other comparisons. */
  gt(other: Operand<T>): Condition;
  ge(other: Operand<T>): Condition;
  lt(other: Operand<T>): Condition;
  le(other: Operand<T>): Condition;
  eq(other: Operand<T>): Condition;
  ne(other: Operand<T>): Condition;
  isNaN(): Condition;
}

/** A truth value in a traced function. As a result it is a `u8` of 1 or 0. */
export interface Condition {
  and(other: Condition): Condition;
  or(other: Condition): Condition;
  not(): Condition;
  /** What `this ? yes : no` would be. Both sides are always computed. */
  select<T extends NumberType>(yes: Expr<T, DType>, no: Operand<NoInfer<T>>): Expr<T>;
  select<T extends NumberType>(yes: Constant<NoInfer<T>>, no: Expr<T, DType>): Expr<T>;
  select(yes: number | bigint, no: number | bigint): Untyped;
  select(yes: Condition, no: Condition): Condition;
  /** 1 or 0. */
  to<D extends DType>(dtype: D): Expr<Widened<D>, D>;
}

/** A number that can change between runs of a prepared step. See {@link param}. */
export interface Param<T extends NumberType = NumberType> extends Expr<T> {
  readonly value: T extends 'i64' | 'u64' ? bigint : number;
  set(value: Constant<T>): void;
}
