// The public API without its inferred types. Cases pick dtypes and operators at run time, and pass wrong ones on purpose.
import * as core from '@upsweep/core';
import type { DType, Items, Value } from './dtypes';

export type Options = Record<string, unknown>;
type Operand = Term | Value;
type Unary = 'neg' | 'abs' | 'sqrt' | 'exp' | 'log';
type Binary = 'add' | 'sub' | 'mul' | 'div' | 'mod' | 'min' | 'max' | 'bitAnd' | 'bitOr' | 'bitXor' | 'shl' | 'shr';
export type Comparison = 'gt' | 'ge' | 'lt' | 'le' | 'eq' | 'ne';

export interface Term
  extends
    Record<Unary, () => Term>,
    Record<Binary, (other: Operand) => Term>,
    Record<Comparison, (other: Operand) => Test> {
  to(dtype: DType): Term;
  isNaN(): Test;
}

export interface Test {
  and(other: Test): Test;
  or(other: Test): Test;
  not(): Test;
  select(yes: Operand, no: Operand): Term;
}

export type Terms<Name extends string> = Record<Name, Term>;

export interface DeviceArray {
  readonly dtype: DType;
  readonly length: number;
  read(into?: Items): Promise<Items>;
  write(host: Items): Promise<void>;
  subarray(begin?: number, end?: number): DeviceArray;
  dispose(): void;
  [Symbol.dispose](): void;
}

interface Step {
  readonly source: string;
  run(): void;
  rebind(pairs: unknown): Step;
  dispose(): void;
}

export interface Accumulator {
  add(chunk: unknown, options?: Options): Promise<void>;
  state(): Promise<unknown>;
  merge(state: unknown): Promise<void>;
  result(): Promise<unknown>;
}

type Call = (...args: unknown[]) => Promise<unknown>;
type Indexed = 'gather' | 'scatter' | 'shift' | 'searchSorted';
type Ordered = 'sort' | 'argsort' | 'topK';
export type Vote = 'all' | 'any' | 'count' | 'findIndex' | 'equal' | 'ballot';

export interface Context extends Record<
  | 'reduce'
  | 'scan'
  | 'pool'
  | 'map'
  | 'compact'
  | 'indices'
  | 'partition'
  | 'runs'
  | 'group'
  | 'histogram'
  | Indexed
  | Ordered,
  Call
> {
  readonly info: { name: string; device: string; skipped: readonly unknown[] };
  readonly vote: Record<Vote, Call>;
  readonly stream: Record<'scan' | 'pool' | 'compact', (...args: unknown[]) => TransformStream<unknown, unknown>>;
  upload(host: unknown): Promise<DeviceArray>;
  alloc(dtype: DType, length: number): Promise<DeviceArray>;
  prepare(name: string, ...args: unknown[]): Promise<Step>;
  accumulator(operator: unknown, options?: Options): Accumulator;
  sync(): Promise<void>;
  dispose(): Promise<void>;
}

export type BuiltIn = Exclude<keyof typeof core.ops, 'quantile' | 'median'>;

interface Api {
  ops: Record<BuiltIn, (options?: Options) => unknown> & {
    median(): unknown;
    quantile(q: number, options?: Options): unknown;
  };
  createContext(options: Options): Promise<Context>;
  defineOperator(definition: Options): unknown;
  checkOperator(operator: unknown, options?: Options): Promise<void>;
  broadcast(result: unknown): unknown;
  param(dtype: DType, value: Value): Term & { set(value: Value): void };
  maskFromBitmap(bytes: Uint8Array, bitOffset: number, length: number): Uint32Array;
  poolShape(shape: readonly number[], options: Options): number[];
  columns(array: unknown, layout: Options): Record<string, unknown>;
  scalar(array: unknown): Term;
  fromArrow(vector: unknown): { subarray(begin: number, end?: number): unknown };
}

export const { ops, createContext, defineOperator, checkOperator, broadcast, param, maskFromBitmap, poolShape } =
  core as unknown as Api;
export const { columns, scalar, fromArrow } = core as unknown as Api;
