// Where a kernel's values come from and go to: a plan's own columns, or scratch memory between two dispatches.
import type { AnyPlan, FoldKernel, Node } from '@upsweep/core/backend';
import { numbered } from '../codegen/functions';
import { makeOperator, type Operator, operatorOf } from '../codegen/operator';
import knownSize from '../kernels/blocks/known-size.wgsl?raw';
import workgroup from '../kernels/blocks/workgroup.wgsl?raw';
import { type Backing, type Column, type Columns, type Demand, lanesFor, type Launch, type Planner } from './planner';

export type { Backing };

export interface Shape {
  readonly outer: number;
  readonly length: number;
  readonly inner: number;
}

export interface Source extends Shape {
  readonly reads: Columns;
}

export interface Sink extends Partial<Pick<Launch, 'reads' | 'writes' | 'atomics' | 'args'>> {
  /** How many results along the axis an active length leaves. */
  readonly demand?: Demand | undefined;
}

/** The columns `in0`, `in1`, ..., `table0`, `table1`, ... and `active_length`. */
export function inputsOf({ inputs, tables = [], activeLength }: AnyPlan<Backing>): Columns {
  return {
    ...numbered('in', inputs),
    ...numbered('table', tables),
    ...(activeLength && { active_length: activeLength }),
  };
}

export function statusOf({ status }: AnyPlan<Backing>): Columns {
  return status ? { status } : {};
}

export function outputsOf(plan: AnyPlan<Backing>): Pick<Launch, 'writes' | 'atomics'> {
  return { writes: numbered('out', plan.outputs), atomics: statusOf(plan) };
}

/** The operator of a fold. On little data one of much code counts as heavy, so that its first call comes sooner. */
export function operatorFor({ target }: Planner, { inputs }: AnyPlan<Backing>, kernel: FoldKernel): Operator {
  const operator = operatorOf(kernel);
  const { items, words, nodes } = target.tuning.brief;
  const isLong = operator.words > words || operator.ir.combine.nodes.length > nodes;
  const brief = inputs.every(({ length }) => length <= items);
  return brief ? { ...operator, brief, heavy: operator.heavy || isLong } : operator;
}

/** States in scratch memory, which one dispatch writes and a later one reads: as many as `demand` asks, or all. */
export function stage(
  planner: Planner,
  operator: Operator,
  { outer, length, inner }: Shape,
  demand?: Demand,
): { column: Column; source: Source; sink: Sink } {
  const column = planner.scratch(outer * length * inner * operator.storedWords);
  return {
    column,
    source: { outer, length, inner, reads: { states: column, ...(demand && { active_length: demand }) } },
    sink: { writes: { sink: column }, demand },
  };
}

/** An operator on counts or positions that the shader works out itself, so it lifts no item and finishes no result. */
export function wordOperator(op: 'add' | 'min', identity: number): Operator {
  const operands = [0, 1].map((slot): Node => ({ op: 'input', type: 'u32', slot }));
  return makeOperator(op, {
    state: ['u32'],
    identity: [identity],
    lift: { inputs: [], nodes: [{ op: 'const', type: 'u32', value: identity }], outputs: [0] },
    combine: { inputs: ['u32', 'u32'], nodes: [...operands, { op, type: 'u32', args: [0, 1] }], outputs: [2] },
    finish: { inputs: ['u32'], nodes: [], outputs: [] },
    commutative: true,
  });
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
  const totals = totalSlots(planner, fold.threads, fold.totalPerThread ?? false);
  planner.launch({
    subgroups: true,
    rolled: operator.heavy,
    ...fold,
    shaders: [workgroup, knownSize, ...fold.shaders],
    code: [operator, ...(fold.code ?? [])],
    constants: { STEADY: false, ...fold.constants, TOTALS: totals },
    args: { ...fold.args, ...sink?.args, seeded: Boolean(seeds) },
    reads: {
      ...fold.reads,
      ...sink?.reads,
      ...(seeds !== undefined && { seeds: seeds ?? planner.scratch(operator.storedWords) }),
    },
    writes: { ...fold.writes, ...sink?.writes },
    atomics: { ...fold.atomics, ...sink?.atomics },
  });
}
