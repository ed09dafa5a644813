// What every kernel has in common. A plan is laid out as phases of independent tasks, whose number and bounds follow
// from its sizes alone. So any thread may run any task, and the results do not depend on which one did.
import type { Kernel, Storage } from '@upsweep/core/backend';
import { ADDRESS } from '../addresses';
import type { Column } from '../simd/columns';
import { SHAPES } from '../tuning';
import { define, type Expr, forRange, type Func, load, local, Variable } from '../wasm/code';

/** Starts when the phase before it is done. */
export interface Phase {
  /** Of the exported function `(firstTask, endTask, scratch)`. */
  readonly name: string;
  readonly tasks: number;
  /** About how many items a task works on. */
  readonly taskItems: number;
  /** One thread runs the tasks, in order. */
  readonly serial?: boolean;
}

export type Range = readonly [from: number, to: number];

/** Offered where task `t` of each phase needs only earlier tasks and one range of the inputs. */
export interface Stream {
  /** The most items in any range. */
  readonly maxItems: number;
  inputs(task: number): Range;
  /** Left out where the outputs are a few totals, or lie wherever the data says. */
  outputs?: ((task: number) => Range) | undefined;
}

export interface Layout {
  /** With the kernel's key, it names the code. */
  readonly variant: string;
  /** Generates the phases' functions. */
  write(): Func[];
  /** What the code reads through `readSizes`. A variant always has the same names in the same order. */
  readonly sizes: Readonly<Record<string, number>>;
  readonly phases: readonly Phase[];
  /** The phases are totals, carry and results, and a task needs only the tasks up to its own of the phase before. */
  readonly isChained?: boolean;
  /** Scratch that the threads share: this many bytes, then a slot for each tile and one more. */
  readonly sharedBytes: number;
  readonly slotBytes: number;
  /** Scratch of each thread's own. */
  readonly threadBytes: number;
  readonly stream?: Stream | undefined;
}

export type Sizes<Values> = Readonly<Record<keyof Values, Expr>>;

/** A word of the first page, read once by each function that uses it. */
export function argument(name: string, address: number): Variable {
  return new Variable(name, 'i32', load('i32.load', address));
}

export function readSizes<Values extends object>(sizes: Values): Sizes<Values> {
  const entries = Object.keys(sizes).map((name, i) => [name, argument(name, ADDRESS.sizes + i * 4)]);
  return Object.fromEntries(entries) as Sizes<Values>;
}

export const threadScratch = /* @__PURE__ */ new Variable('scratch');
export const sharedScratch = /* @__PURE__ */ argument('shared', ADDRESS.shared);

/** The address of what passes from task `task - 1` to task `task`. */
export function slotOf(task: Expr, slotBytes: number, sharedBytes = 0): Expr {
  return sharedScratch.add(sharedBytes).add(task.and(load('i32.load', ADDRESS.slotMask)).mul(slotBytes));
}

export interface Columns {
  readonly inputs: readonly Column[];
  readonly outputs: readonly Column[];
  /** The offsets of segments, or the count of a `select`. */
  readonly extra: Column;
}

export function columnsOf(kernel: Kernel): Columns {
  let address = ADDRESS.columns - 8;
  const next = (name: string, storage: Storage): Column => {
    address += 8;
    return { storage, address: argument(name, address), firstBit: argument('firstBit', address + 4) };
  };
  return {
    inputs: kernel.inputs.map((storage) => next('input', storage)),
    outputs: kernel.outputs.map((storage) => next('output', storage)),
    extra: next('extra', 'u32'),
  };
}

export function phase(name: string, write: (task: Expr) => void): Func {
  const [first, end] = [new Variable('firstTask'), new Variable('endTask')];
  return define(name, [first, end, threadScratch], () => forRange(first, end, 1, write));
}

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

/** An empty input still has one tile, which writes the totals of no items. */
export function countTiles(length: number): number {
  return Math.ceil(length / SHAPES.tileItems) || 1;
}

export function tilePhase(name: string, length: number): Phase {
  return { name, tasks: countTiles(length), taskItems: Math.min(length, SHAPES.tileItems) };
}

/** Passes totals from tile to tile. */
export function carryPhase(length: number): Phase {
  return { name: 'carry', tasks: countTiles(length), taskItems: 1, serial: true };
}

function tileRange(tile: number, length: number): Range {
  return [tile * SHAPES.tileItems, Math.min(length, (tile + 1) * SHAPES.tileItems)];
}

export function tileStream(length: number, hasItemOutputs: boolean, reverse = false): Stream {
  const inputs = (task: number): Range => tileRange(reverse ? countTiles(length) - 1 - task : task, length);
  return { maxItems: SHAPES.tileItems, inputs, outputs: hasItemOutputs ? inputs : undefined };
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
