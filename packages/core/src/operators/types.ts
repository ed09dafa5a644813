// The public types of operators.
import type { DType } from '../base/dtypes';
import type { Condition, Constant, Expr, ExprOf, Operand, Widened } from './trace/types';

/** A dtype, or a record of them. */
export type Fields = DType | { readonly [field: string]: DType };

declare const types: unique symbol;
declare const picks: unique symbol;
declare const received: unique symbol;

/**
 * An associative way to combine items, for `reduce`, `scan` and `pool`. Take one from {@link ops}, or write one with
 * {@link defineOperator}. `Input` lists the dtypes that it takes.
 *
 * `Result` is a dtype, a rule that gives one from the input's, or a record of those. The rules are: the `same`; `widened`
 * to 32 bits; as `sum` does, which is `widened` but for `f64` from a `reduce` of integers; or the `float` of `mean`.
 */
export interface Operator<Input = unknown, Result = unknown> {
  readonly name: string;
  /**
   * The same operator on an expression of the item, after the option `map`. `skipNaN` and `minCount` go by that.
   * Written inside a call that has no `map`, `item` has the types of the call's input.
   * @example
   * await ctx.reduce({ price, size }, { high: ops.max().of((t) => t.price), volume: ops.sum().of((t) => t.size) });
   */
  of<Mapped extends Returned, Item = AnyItem>(
    fn: (item: Item, index: Expr<'u32'>) => Mapped,
  ): Operator<unknown, NoInfer<Receiving<Result, ReturnedFields<Mapped>>>> & Picking<Item>;
  /** For the type checker only. */
  readonly [types]: { readonly input: Input; readonly result: Result };
}

/** An operator, or a record of them, which is one too: its result is the record of their results. */
export type Operators = Operator | { readonly [name: string]: Operators };

/** An item of which nothing is known. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type AnyItem = any;

/** Marks an operator whose `of` takes `Item`. */
export interface Picking<Item> {
  readonly [picks]?: (item: Item) => void;
}

/** The `Result` of an operator that receives `Items` from its `of`, whatever the call's items are. */
export interface Receiving<Result, Items> {
  readonly [received]: readonly [Result, Items];
}

/** The `Input` of an operator. A record takes what all its operators take, which is checked at run time. */
export type InputOf<Op> = Op extends Operator<infer Input> ? Input : unknown;

/** The `Result` of an operator, or the record of them. */
export type RulesOf<Op> =
  Op extends Operator<unknown, infer Result> ? Result : { [Name in keyof Op]: RulesOf<Op[Name]> };

/** Fields as a traced function gets them. */
export type Exprs<F> = [F] extends [DType] ? ExprOf<F> : { readonly [Name in keyof F]: ExprOf<F[Name] & DType> };

/** Fields as a traced function may return them. */
export type Operands<F> = [F] extends [DType]
  ? Operand<Widened<F>>
  : { readonly [Name in keyof F]: Operand<Widened<F[Name] & DType>> };

export type Constants<F> = [F] extends [DType] ? Constant<F> : { readonly [Name in keyof F]: Constant<F[Name]> };

type Value = Pick<Expr<Widened<DType>, DType>, 'dtype' | 'type'> | Condition | number | bigint;

/** What a `map` or a `finish` may return. */
export type Returned = Value | { readonly [field: string]: Value };

type DTypeOfValue<V> = V extends { readonly dtype: infer D }
  ? unknown extends D
    ? DType
    : D
  : V extends Condition
    ? 'u8'
    : DType;

/** The dtypes of what a `map` or a `finish` returns. */
export type ReturnedFields<R> = [R] extends [Value]
  ? DTypeOfValue<R>
  : { -readonly [Name in keyof R]: DTypeOfValue<R[Name]> };

/** The argument of {@link defineOperator}. */
export interface OperatorDefinition<Input extends Fields, State extends Fields = Input, Result = Exprs<State>> {
  /** For messages and stored states. It never reaches a kernel. */
  readonly name: string;
  readonly input: Input;
  /** At most 16 fields. Default: as `input`. */
  readonly state?: State;
  /** The state of no items. */
  readonly identity: Constants<NoInfer<State>>;
  /** The state of one item. Default: the item. */
  readonly lift?: (item: Exprs<NoInfer<Input>>, index: Expr<'u32'>) => Operands<NoInfer<State>>;
  /** The state of two neighbouring stretches of items. It must be associative. */
  readonly combine: (left: Exprs<NoInfer<State>>, right: Exprs<NoInfer<State>>) => Operands<NoInfer<State>>;
  /** The result that a state stands for. Default: the state. */
  readonly finish?: (state: Exprs<NoInfer<State>>) => Result;
  /** Lets backends combine items out of order, which can be faster. Default: false. */
  readonly commutative?: boolean;
}
