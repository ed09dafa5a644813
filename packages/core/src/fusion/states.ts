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
export function toStates({ key, inputs, operator }: FoldKernel): FoldKernel {
  return cachedFold(`to states ${key}`, () => ({
    inputs,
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
    operator: { ...operator, lift: buildFn(operator.state, unchanged) },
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

/** The same scan, continuing from `carry`, which travels as parameters. */
export function continuing(kernel: FoldKernel, carry: readonly Scalar[], params: ParamTable): FoldKernel {
  const { key, inputs, outputs, raises, operator } = kernel;
  const firstWord = params.size;
  const before = operator.state.map((type, field) => params.add(type, carry[field] as number | bigint));
  return cachedFold(`continuing ${firstWord} ${key}`, () => {
    const finish = buildFn(operator.state, (fields) =>
      inline(operator.finish, combineAll(operator, [...before, ...fields])),
    );
    return { inputs, outputs, raises, operator: { ...operator, finish } };
  });
}
