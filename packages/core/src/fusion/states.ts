// Kernels that work on an operator's states, for the calls that take more than one pass.
import type { FoldKernel, ItemKernel } from '../contract/plan';
import { buildFn, inline } from '../ir/build';
import type { ParamTable } from '../ir/params';
import type { Term } from '../ir/term';
import type { KernelOperator, Scalar } from '../ir/types';
import { identityTerms } from './fold';
import { cachedFold, cachedItem } from './kernel';

const unchanged = (fields: Term[]): Term[] => fields;

/** Combines the states that lie one after another in `fields`, from the last outward, so that prefixes never stray. */
function combineAll({ state, combine }: KernelOperator, fields: readonly Term[]): Term[] {
  let total = fields.slice(-state.length);
  for (let end = fields.length - state.length; end > 0; end -= state.length) {
    total = inline(combine, [...fields.slice(end - state.length, end), ...total]);
  }
  return total;
}

/** The same fold, writing states instead of results. */
export function toStates({ key, inputs, operator, gapless }: FoldKernel): FoldKernel {
  return cachedFold(`to states ${key}`, () => ({
    inputs,
    gapless,
    outputs: operator.state,
    operator: { ...operator, finish: buildFn(operator.state, unchanged) },
  }));
}

/** The same fold, reading states instead of items. */
export function fromStates({ key, outputs, raises, operator }: FoldKernel): FoldKernel {
  return cachedFold(`from states ${key}`, () => ({
    inputs: operator.state,
    outputs,
    raises,
    operator: { ...operator, lift: buildFn(operator.state, unchanged), append: undefined },
  }));
}

/** Combines `count` states, in order, and finishes them. With none, it gives the result of no items. */
export function finishStates({ key, outputs, raises, operator }: FoldKernel, count: number): ItemKernel {
  return cachedItem(`finish ${count} ${key}`, () => ({
    inputs: Array.from({ length: count }, () => operator.state).flat(),
    outputs,
    raises,
    item: (fields) => inline(operator.finish, count ? combineAll(operator, fields) : identityTerms(operator)),
  }));
}

/** Turns each item into its state. */
export function liftKernel({ key, inputs, operator }: FoldKernel): ItemKernel {
  return cachedItem(`lift ${key}`, () => ({
    inputs,
    outputs: operator.state,
    item: (loaded) => inline(operator.lift, loaded),
  }));
}

/** A state that travels as parameters. */
export interface PlacedState {
  readonly firstWord: number;
  readonly fields: readonly Term[];
}

export function placeStates(
  { state }: KernelOperator,
  states: readonly (readonly Scalar[])[],
  params: ParamTable,
): PlacedState[] {
  return states.map((values) => ({
    firstWord: params.size,
    fields: state.map((type, field) => params.add(type, values[field] as number | bigint)),
  }));
}

/** Finishes each state as one that comes after those of `earlier`. */
export function finishAfter(
  { key, outputs, raises, operator }: FoldKernel,
  earlier: readonly PlacedState[],
): ItemKernel {
  return cachedItem(`finish after ${earlier.map(({ firstWord }) => firstWord)} ${key}`, () => ({
    inputs: operator.state,
    outputs,
    raises,
    item: (own) => inline(operator.finish, combineAll(operator, [...earlier.flatMap(({ fields }) => fields), ...own])),
  }));
}

/** The same scan, of items that come after those of `earlier`. */
export function continuing(kernel: FoldKernel, earlier: readonly PlacedState[]): FoldKernel {
  const { key, item: finish } = finishAfter(kernel, earlier);
  return cachedFold(`continuing ${key}`, () => ({
    ...kernel,
    wrapping: undefined,
    operator: { ...kernel.operator, finish },
  }));
}
