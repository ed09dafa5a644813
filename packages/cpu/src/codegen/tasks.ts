// What every kernel has in common: its arguments, and the functions that work through a phase's tasks.
import type { AnyPlan, Storage, View } from '@upsweep/core/backend';
import { SHAPES } from '../tuning';
import { ADDRESS, argument, isNear, THREAD_HEADER_BYTES } from './addresses';
import { keepFaults } from './faults';
import { type Column, FAULTS, withOneItem } from './simd/columns';
import { define, type Expr, forRange, type Func, load, local, outline, procedure, Variable } from './wasm/code';

export type Sizes<Values> = Readonly<Record<keyof Values, Expr>>;

export function readSizes<Values extends object>(sizes: Values): Sizes<Values> {
  const entries = Object.keys(sizes).map((name, i) => [name, argument(name, ADDRESS.sizes + i * 4)]);
  return Object.fromEntries(entries) as Sizes<Values>;
}

export const threadScratch = /* @__PURE__ */ new Variable('scratch');
export const sharedScratch = /* @__PURE__ */ argument('shared', ADDRESS.shared);

/** A slot that holds a count or a position. */
export const WORD_SLOT_BYTES = 4;

/** The address of what passes from task `task - 1` to task `task`. */
export function slotOf(task: Expr, slotBytes: number, sharedBytes = 0): Expr {
  return sharedScratch.add(sharedBytes).add(task.and(load('i32.load', ADDRESS.slotMask)).mul(slotBytes));
}

export interface Columns {
  readonly inputs: readonly Column[];
  /** One for each result of the kernel's function, so the last may stand for its faults. */
  readonly outputs: readonly Column[];
  readonly tables: readonly Column[];
  /** The offsets of segments, the count of a `select`, or the strays of `groups`. */
  readonly extra: Column;
}

export type Mending = Pick<Column, 'mends'>;

export function columnsOf(plan: AnyPlan<unknown> & Mending): Columns {
  const { kernel } = plan;
  let address = ADDRESS.columns - 8;
  const next = (name: string, storage: Storage, { stride }: Partial<View<unknown>> = {}): Column => {
    address += 8;
    const column = { storage, address: argument(name, address) };
    if (storage === 'bit') return { ...column, firstBit: argument('firstBit', address + 4) };
    if (stride === 0) return withOneItem(column);
    return { ...column, step: stride && argument('step', address + 4), isNear: isNear({ storage, stride }) };
  };
  const inputs = kernel.inputs.map((storage, column) => next('input', storage, plan.inputs[column]));
  const outputs = kernel.outputs.map((storage, column) => ({
    ...next('output', storage, plan.outputs[column]),
    mends: plan.mends,
  }));
  return {
    inputs,
    outputs: kernel.raises ? [...outputs, FAULTS] : outputs,
    tables: (plan.tables ?? []).map(({ storage }) => next('table', storage)),
    extra: next('extra', 'u32'),
  };
}

export function phase(name: string, write: (task: Expr) => void): Func {
  const [first, end] = [new Variable('firstTask'), new Variable('endTask')];
  return define(name, [first, end, threadScratch], () =>
    keepFaults(threadScratch.sub(THREAD_HEADER_BYTES), () => forRange(first, end, 1, write)),
  );
}

/** Outlines a long piece of a phase. */
export function apart(name: string, write: () => void): void {
  outline(name, () => keepFaults(threadScratch.sub(THREAD_HEADER_BYTES), write));
}

/** A procedure that uses the thread's scratch. */
export const threadProcedure: typeof procedure = (name, names, write) => procedure(name, names, write, [threadScratch]);

/** Splits a task's number into digits, the fastest first. The last one is what remains. */
export function digitsOf(task: Expr, ...radices: Expr[]): Expr[] {
  let rest = task;
  const digits = radices.map((radix) => {
    const digit = local(rest.rem(radix));
    rest = local(rest.div(radix));
    return digit;
  });
  return [...digits, rest];
}

export interface Tile {
  readonly begin: Expr;
  readonly end: Expr;
  readonly count: Expr;
}

export function tileOf(tile: Expr, length: Expr): Tile {
  const begin = local(tile.mul(SHAPES.tileItems));
  const count = local(length.sub(begin).min(SHAPES.tileItems));
  return { begin, count, end: local(begin.add(count)) };
}
