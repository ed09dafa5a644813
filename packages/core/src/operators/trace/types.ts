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
export type Operand<T extends NumberType> =
  Expr<T, DType> | Constant<T> | (T extends 'i32' ? NarrowExpr<DType> : never);

/** The expression for a value of dtype `D`. */
export type ExprOf<D extends DType, Stored extends DType = Widened<D>> = [D] extends ['u8' | 'u16']
  ? NarrowExpr<Stored>
  : Expr<Widened<D>, Stored>;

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
  /** The exact quotient, rounded down: -7 over 5 is -2. Integers give 0 for a zero divisor. */
  floorDiv(other: Operand<T>): Expr<T>;
  /** What `floorDiv` leaves, with the divisor's sign: -7 and 5 give 3. A zero divisor gives NaN, or 0 for integers. */
  mod(other: Operand<T>): Expr<T>;
  neg(): Expr<T>;
  abs(): Expr<T>;
  /** As `Math.min`: NaN spreads, and -0 is below 0. */
  min(other: Operand<T>): Expr<T>;
  max(other: Operand<T>): Expr<T>;
  /** `max(low)`, then `min(high)`. */
  clamp(low: Operand<T>, high: Operand<T>): Expr<T>;
  /** -1, 1, or the value itself if it is a zero or NaN. */
  sign(): Expr<T>;
  /** Keeps the type, as do `ceil`, `round` and `trunc`. */
  floor(): Expr<T>;
  ceil(): Expr<T>;
  /** As `Math.round`: a half goes up, so -2.5 gives -2. */
  round(): Expr<T>;
  trunc(): Expr<T>;
  /** As `Math.pow`. An integer takes a whole JS number from 0 to 63, and wraps. For a square, `v.mul(v)` is faster. */
  pow(exponent: Operand<T>): Expr<T>;
  /** Floats only, as are the exponentials, the logarithms and `tanh`. */
  sqrt(): Expr<T>;
  exp(): Expr<T>;
  /** `exp(x) - 1`, accurate also near 0. */
  expm1(): Expr<T>;
  log(): Expr<T>;
  log2(): Expr<T>;
  log10(): Expr<T>;
  /** `log(1 + x)`, accurate also near 0. */
  log1p(): Expr<T>;
  tanh(): Expr<T>;
  /** Converts the value. Integers wrap; a float to an integer truncates and saturates, with NaN as 0. */
  to<D extends DType>(dtype: D): ExprOf<D, D>;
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
  /** Neither NaN nor an infinity. */
  isFinite(): Condition;
}

type NarrowOperand = NarrowExpr<DType> | number;

/** A method of a {@link NarrowExpr}. The wider operand decides the type. */
interface Mixing<OfNarrow = NarrowExpr> {
  (other: NarrowOperand): OfNarrow;
  (other: Operand<'i32'>): Expr<'i32'>;
  (other: Operand<'u32'>): Expr<'u32'>;
}

type Mixed = Record<'add' | 'mul' | 'div' | 'floorDiv' | 'mod' | 'min' | 'max' | `bit${'And' | 'Or' | 'Xor'}`, Mixing>;
type Kept = Record<'abs' | 'sign' | 'floor' | 'ceil' | 'round' | 'trunc', () => NarrowExpr>;
type Shifted = Record<'shl' | 'shr', (count: Operand<'i32' | 'u32' | 'i64' | 'u64'>) => NarrowExpr>;
type Compared = Record<'gt' | 'ge' | 'lt' | 'le' | 'eq' | 'ne', (other: Operand<'i32'> | Operand<'u32'>) => Condition>;

/** The methods in which a {@link NarrowExpr} differs from a `u32`. */
interface NarrowMethods extends Mixed, Kept, Shifted, Compared {
  readonly narrow: true;
  sub: Mixing<Expr<'i32'>>;
  neg(): Expr<'i32'>;
  pow(exponent: number): NarrowExpr;
  clamp(low: NarrowOperand, high: NarrowOperand): NarrowExpr;
  clamp(low: Operand<'i32'>, high: Operand<'i32'>): Expr<'i32'>;
}

/**
 * A `u32` made only of `u8` and `u16` values and of constants. It turns to `i32` at a `sub` or a `neg`, and mixes with `i32`.
 * @example
 * ctx.map(Uint8Array.of(100), (v) => v.sub(128)); // Int32Array [-28]
 */
export type NarrowExpr<Stored extends DType = 'u32'> = NarrowMethods & Expr<'u32', Stored>;

/** A truth value in a traced function. As a result it is a `u8` of 1 or 0. */
export interface Condition {
  and(other: Condition): Condition;
  or(other: Condition): Condition;
  not(): Condition;
  /** What `this ? yes : no` would be. Both sides are always computed. */
  select(yes: NarrowExpr<DType>, no: NarrowOperand): NarrowExpr;
  select(yes: number, no: NarrowExpr<DType>): NarrowExpr;
  select(yes: NarrowExpr<DType>, no: Expr<'i32', DType>): Expr<'i32'>;
  select<T extends NumberType>(yes: Expr<T, DType>, no: Operand<NoInfer<T>>): Expr<T>;
  select<T extends NumberType>(yes: Constant<NoInfer<T>>, no: Expr<T, DType>): Expr<T>;
  select(yes: number | bigint, no: number | bigint): Untyped;
  select(yes: Condition, no: Condition): Condition;
  /** 1 or 0. */
  to<D extends DType>(dtype: D): ExprOf<D, D>;
}

/** A number that can change between runs of a prepared step. See {@link param}. */
export interface Param<T extends NumberType = NumberType> extends Expr<T> {
  readonly value: T extends 'i64' | 'u64' ? bigint : number;
  set(value: Constant<T>): void;
}
