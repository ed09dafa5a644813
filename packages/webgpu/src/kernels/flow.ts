// Where a kernel's states come from and go to: a plan's own columns, or scratch memory between two dispatches.
import type { Plan } from '@upsweep/core/backend';
import workgroup from '../blocks/workgroup.wgsl?raw';
import { numbered } from '../codegen/functions';
import type { Operator } from '../codegen/operator';
import { type Column, type Columns, lanesFor, type Launch, type Program } from '../program';

/** The buffers of a plan's views, with none for scratch memory. */
export type Memory = GPUBuffer | undefined;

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
export function inputsOf(plan: Plan<Memory>): Columns {
  return { ...numbered('in', plan.inputs), ...(plan.activeLength && { active_length: plan.activeLength }) };
}

export function outputsOf(plan: Plan<Memory>): Sink {
  return { writes: numbered('out', plan.outputs) };
}

/** States in scratch memory, which one dispatch writes and a later one reads. */
export function stage(
  program: Program,
  operator: Operator,
  { outer, length, inner }: Shape,
): { column: Column; source: Source; sink: Sink } {
  const column = program.scratch(outer * length * inner * operator.storedWords);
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

export function totalSlots(program: Program, threads: number, totalPerThread: boolean): number {
  return totalPerThread ? threads : threads / lanesFor(program.target.lanes, threads).min;
}

export function launchFold(program: Program, operator: Operator, fold: Fold): void {
  const { sink, seeds } = fold;
  program.launch({
    subgroups: true,
    rolled: operator.heavy,
    ...fold,
    shaders: [workgroup, ...fold.shaders],
    code: [operator, ...(fold.code ?? [])],
    constants: { ...fold.constants, TOTALS: totalSlots(program, fold.threads, fold.totalPerThread ?? false) },
    args: { ...fold.args, ...sink?.args, seeded: Boolean(seeds) },
    reads: {
      ...fold.reads,
      ...sink?.reads,
      ...(seeds !== undefined && { seeds: seeds ?? program.scratch(operator.storedWords) }),
    },
    writes: { ...fold.writes, ...sink?.writes },
  });
}
