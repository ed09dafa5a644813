// What planners give. A plan is launched as phases of independent tasks. Where floats are combined, their number and
// bounds follow from the plan's sizes alone, so the results do not depend on which thread ran which task.
import type { AnyPlan } from '@upsweep/core/backend';
import type { Func } from '../codegen/wasm/code';
import { SHAPES } from '../tuning';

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
export interface Pieces {
  /** The most items in any range. */
  readonly maxItems: number;
  readonly inputs: (task: number) => Range;
  /** Set where the kernel takes several items as one. */
  readonly itemsALane?: number;
  /** Left out where the outputs are a few totals, or lie wherever the data says. */
  outputs?: ((task: number) => Range) | undefined;
}

export interface Launch {
  /** With the kernel's key, it names the code. */
  readonly variant: string | number;
  /** Generates the phases' functions. */
  write(): Func[];
  /** What the code reads through `readSizes`. A variant always has the same names in the same order. */
  readonly sizes: Readonly<Record<string, number>>;
  readonly phases: readonly Phase[];
  /**
   * Where the work depends on the data: the phases to run in turn, in place of `phases`, which then only estimates them.
   * Between rounds it may read and write the memory, whose arguments are set.
   */
  rounds?(words: Uint32Array): Iterable<readonly Phase[]>;
  /** The phases are totals, carry and results, and a task needs only the tasks up to its own of the phase before. */
  readonly isChained?: boolean;
  readonly maxThreads?: number;
  /** Scratch that the threads share: this many bytes, then a slot for each tile and one more. */
  readonly sharedBytes: number;
  readonly slotBytes: number;
  /** Scratch of each thread's own. */
  readonly threadBytes: number;
  readonly pieces?: Pieces | undefined;
}

/**
 * A `length` below the plan's own is an active length: it gives the same variant, and needs no more scratch.
 * Only a plan whose results no order can change may go by `threads`, the most that there may be.
 */
export type Planner<Kind = AnyPlan<unknown>> = (plan: Kind, length: number, threads: number) => Launch;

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

export function tilePieces(length: number, hasItemOutputs: boolean, reverse = false): Pieces {
  const inputs = (task: number): Range => tileRange(reverse ? countTiles(length) - 1 - task : task, length);
  return { maxItems: SHAPES.tileItems, inputs, outputs: hasItemOutputs ? inputs : undefined };
}
