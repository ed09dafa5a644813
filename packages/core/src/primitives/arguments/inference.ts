// How the type of a result follows from the types of the arguments.
import type { Broadcast } from './broadcast';
import type { DeviceArray } from '../../session/device-array';
import type { HostColumn } from '../../session/host-column';
import type { DType, HostArrays, TypedArray } from '../../base/dtypes';
import type { Fields, Operands, Receiving, Returned, ReturnedFields } from '../../operators/types';
import type { Condition, Expr, ExprOf, Untyped, Widened } from '../../operators/trace/types';

/** Described by its shape, so that these types also load where TypeScript does not know the class. */
type Float16Like = ArrayBufferView & { readonly [Symbol.toStringTag]: 'Float16Array' };

export type HostArray = TypedArray | Uint8ClampedArray | Float16Like | HostColumn | readonly number[];
export type AnyArray = HostArray | DeviceArray;

/** One array, or a record of columns of one length. */
export type Input = AnyArray | { readonly [column: string]: AnyArray | Broadcast };
export type Output = Exclude<AnyArray, readonly number[]> | { readonly [field: string]: Output };

interface TagDTypes {
  Int8Array: 'i8';
  Uint8Array: 'u8';
  Uint8ClampedArray: 'u8';
  Int16Array: 'i16';
  Uint16Array: 'u16';
  Int32Array: 'i32';
  Uint32Array: 'u32';
  BigInt64Array: 'i64';
  BigUint64Array: 'u64';
  Float16Array: 'f16';
  Float32Array: 'f32';
  Float64Array: 'f64';
}

type Marking<D, Marked> = D extends 'u16' ? ([Marked] extends ['f16' | 'bf16'] ? Marked : D) : D;

/** The dtype of one array, under the option `dtype`. */
export type DTypeOf<A, Marked = undefined> = A extends DeviceArray<infer D> | HostColumn<infer D>
  ? Marking<D, Marked>
  : A extends { readonly [Symbol.toStringTag]: infer Tag extends keyof TagDTypes }
    ? Marking<TagDTypes[Tag], Marked>
    : A extends Broadcast<infer Values>
      ? DTypeOf<Values, Marked>
      : 'f64';

/** The dtype of an input, or the record of its columns' dtypes. */
export type FieldsOf<X, Marked = undefined> = [X] extends [AnyArray]
  ? DTypeOf<X, Marked>
  : { -readonly [Name in keyof X]: DTypeOf<X[Name], Name extends keyof Marked ? Marked[Name] : Marked> };

type ItemOf<D> = ExprOf<D & DType>;

/** An item of an input, as a map or a test gets it. */
export type Item<X, Marked = undefined> = [X] extends [AnyArray]
  ? ItemOf<DTypeOf<X, Marked>>
  : {
      readonly [Name in keyof X]: X[Name] extends Broadcast<number | bigint>
        ? Untyped
        : ItemOf<DTypeOf<X[Name], Name extends keyof Marked ? Marked[Name] : Marked>>;
    };

/** Fields as a traced function gets them. */
export type ItemOfFields<F> = [F] extends [DType] ? ItemOf<F> : { readonly [Name in keyof F]: ItemOf<F[Name]> };

export type Mapper<In, Result> = (item: In, index: Expr<'u32'>) => Result;
export type Test<In> = (item: In, index: Expr<'u32'>) => Condition;

/** The dtypes of the items after the option `map`, which returns `Mapped` if it is given. */
export type ItemFields<X, Marked, Mapped> = [Mapped] extends [never] ? FieldsOf<X, Marked> : ReturnedFields<Mapped>;

type Narrower<D> = D extends 'i32'
  ? D | 'i8' | 'i16'
  : D extends 'u32'
    ? D | 'u8' | 'u16'
    : D extends 'f32'
      ? D | 'f16' | 'bf16'
      : D;

/** The dtypes that an operator with this input takes: its own, and those that widen to them. */
type Taken<In> = unknown extends In
  ? unknown
  : [In] extends [DType]
    ? Narrower<In>
    : { [Name in keyof In]: Narrower<In[Name]> };

/** Makes an operator fail to compile on items of other dtypes. */
export type Takes<In, Items> = [Items] extends [Taken<In>]
  ? unknown
  : { readonly 'dtype mismatch': { operator: In; items: Items } };

/** What a map has to return for an operator with this input. */
export type MappedFor<In> = unknown extends In
  ? Returned
  : DType extends In
    ? Exclude<Returned, { readonly [field: string]: never }>
    : Returned &
        (Operands<In & Fields> | Condition | (In extends DType ? never : { readonly [Name in keyof In]: unknown }));

type FloatOf<D> = D extends 'i32' | 'u32' | 'i64' | 'u64' | 'f64' ? 'f64' : 'f32';
type ColumnDTypes<F> = F extends DType ? F : F[keyof F];

type Resolved<Rule, D, Reduces> = Rule extends 'same'
  ? D extends 'f16' | 'bf16'
    ? 'f32'
    : D
  : Rule extends 'float'
    ? FloatOf<D>
    : Rule extends 'sum' | 'widened'
      ? [Rule, Reduces, Widened<D & DType>] extends ['sum', true, 'i32' | 'u32']
        ? 'f64'
        : Widened<D & DType>
      : Rule;

/** The dtypes of an operator's result on these items. */
export type ResultOf<Result, Items, Reduces = false> = [Result] extends [string]
  ? Resolved<Result, ColumnDTypes<Items>, Reduces>
  : [Result] extends [Receiving<infer Own, infer Received>]
    ? ResultOf<Own, Received, Reduces>
    : { -readonly [Name in keyof Result]: ResultOf<Result[Name], Items, Reduces> };

type ScalarOf<D> = D extends 'i64' | 'u64' ? bigint : number;

/** Fields as a JS value. */
export type Value<F> = [F] extends [string] ? ScalarOf<F> : { -readonly [Name in keyof F]: Value<F[Name]> };

type IsOnDevice<X> = X extends AnyArray
  ? X extends DeviceArray
    ? true
    : false
  : [Extract<X[keyof X], DeviceArray>] extends [never]
    ? false
    : true;

type ArrayOf<D, OnDevice> = OnDevice extends true ? DeviceArray<D & DType> : HostArrays[D & DType];

/** Fields as arrays, in the place where the input `X` is. */
export type Arrays<F, X = TypedArray> = [F] extends [string]
  ? ArrayOf<F, IsOnDevice<X>>
  : { -readonly [Name in keyof F]: Arrays<F[Name], X> };

/** `Otherwise`, unless an option of type `Given` was passed. */
export type Unless<Given, Then, Otherwise> = [Given] extends [never] ? Otherwise : Then;

/** What a call returns: a promise of `Result` or, in a synchronous context, `Result` itself. */
export type Reply<Sync extends boolean, Result> = Sync extends true ? Result : Promise<Result>;
