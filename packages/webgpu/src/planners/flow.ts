// Where a kernel's states come from and go to: a plan's own columns, or scratch memory between two dispatches.
import type { Plan } from '@upsweep/core/backend';
import workgroup from '../kernels/blocks/workgroup.wgsl?raw';
import { numbered } from '../codegen/functions';
import type { Operator } from '../codegen/operator';
import { type Column, type Columns, lanesFor, type Launch, type Planner } from './planner';

/** The buffers of a plan's views, with none for scratch memory. */
export type Backing = GPUBuffer | undefined;

export interface Shape {
  readonly outer: number;
  readonly length: number;
  readonly inner: number;
}

export interface Source extends Shape {
  readonly reads: Columns;
}

export type Sink = Partial<Pick<Launch, 'reads' | 'writes' | 'args'>>;

/** The columns `in0`, `in1`, ... and `active_length`. */
export function inputsOf(plan: Plan<Backing>): Columns {
  return { ...numbered('in', plan.inputs), ...(plan.activeLength && { active_length: plan.activeLength }) };
}

export function outputsOf(plan: Plan<Backing>): Sink {
  return { writes: numbered('out', plan.outputs) };
}

/** States in scratch memory, which one dispatch writes and a later one reads. */
export function stage(
  planner: Planner,
  operator: Operator,
  { outer, length, inner }: Shape,
): { column: Column; source: Source; sink: Sink } {
  const column = planner.scratch(outer * length * inner * operator.storedWords);
  return { column, source: { outer, length, inner, reads: { states: column } }, sink: { writes: { sink: column } } };
}

/** A launch of a skeleton over an operator. */
export interface Fold extends Launch {
  /** Whether each thread needs a slot in `totals`, rather than each subgroup. */
  readonly totalPerThread?: boolean;
  readonly sink?: Sink;
  /** A state for each result or tile, to start from. `null` keeps the variant that has them. */
  readonly seeds?: Column | null;
}

export function totalSlots(planner: Planner, threads: number, totalPerThread: boolean): number {
  return totalPerThread ? threads : threads / lanesFor(planner.target.lanes, threads).min;
}

export function launchFold(planner: Planner, operator: Operator, fold: Fold): void {
  const { sink, seeds } = fold;
  planner.launch({
    subgroups: true,
    rolled: operator.heavy,
    ...fold,
    shaders: [workgroup, ...fold.shaders],
    code: [operator, ...(fold.code ?? [])],
    constants: { ...fold.constants, TOTALS: totalSlots(planner, fold.threads, fold.totalPerThread ?? false) },
    args: { ...fold.args, ...sink?.args, seeded: Boolean(seeds) },
    reads: {
      ...fold.reads,
      ...sink?.reads,
      ...(seeds !== undefined && { seeds: seeds ?? planner.scratch(operator.storedWords) }),
    },
    writes: { ...fold.writes, ...sink?.writes },
  });
}
