// What pooling adds to an operator: `minCount`, counts that the geometry knows, and indices in a plane.
import type { FoldKernel, Window } from '../contract/plan';
import { buildFn, inline, mapJoins } from '../ir/build';
import { loneOperation } from '../ir/inspect';
import { ORIGIN_WORDS, type ParamTable } from '../ir/params';
import * as t from '../ir/term';
import type { KernelOperator, NumberType } from '../ir/types';
import type { TracedOperator } from '../operators/definition';
import { foldColumns, foldKernel, fuse } from './fold';
import { CALL_INDEX, type Items, itemsKey, mayBeAbsent } from './items';
import { cachedFold } from './kernel';
import { isCount, type Shortfall, withMinCount } from './min-count';

/** What the geometry says about the items in each window. */
export interface Coverage {
  /** No window has fewer. */
  readonly fewest: number;
  /** Every window has exactly `fewest`. */
  readonly uniform: boolean;
  /** Windows have no gaps and the length is known, so that a result's index gives its count. */
  readonly contiguous?: { readonly window: Window; readonly length: number } | undefined;
  /** For the first pass of two, along the rows of a plane. */
  readonly plane?: { readonly height: number; readonly width: number } | undefined;
}

function knownCount({ fewest, uniform, contiguous }: Coverage, params: ParamTable): t.Term | undefined {
  if (uniform) return params.add('u32', fewest);
  if (!contiguous) return undefined;
  const { window, length } = contiguous;
  const start = t.mul(t.add(t.INDEX, t.parameter('u32', ORIGIN_WORDS.result)), params.add('u32', window.stride));
  const first = t.max(start, params.add('u32', window.before));
  const end = t.min(t.add(start, params.add('u32', window.size)), params.add('u32', window.before + length));
  return t.sub(t.max(end, first), first);
}

function planeIndex({ height, width }: NonNullable<Coverage['plane']>, params: ParamTable): t.Term {
  const rows = params.add('u32', height);
  const line = t.add(t.div(t.POSITION, t.parameter('u32', ORIGIN_WORDS.slab)), t.parameter('u32', ORIGIN_WORDS.outer));
  const row = t.sub(line, t.mul(t.div(line, rows), rows));
  return t.add(t.mul(row, params.add('u32', width)), CALL_INDEX);
}

/** Drops the state fields that only count items, such as that of `mean`, which halves what a kernel moves. */
function withKnownCount(operator: KernelOperator, count: t.Term): KernelOperator {
  const kept = [...operator.state.keys()].filter(
    (field) => !isCount(operator, field) || !loneOperation(operator, field),
  );
  if (!kept.length || kept.length === operator.state.length) return operator;
  const keep = <Field>(fields: readonly Field[]): Field[] => kept.map((field) => fields[field]!);
  const restore = (fields: t.Term[]): t.Term[] =>
    operator.state.map((type, field) => fields[kept.indexOf(field)] ?? t.convert(count, type));
  const state = keep(operator.state);
  return {
    ...operator,
    state,
    identity: keep(operator.identity),
    lift: buildFn(operator.lift.inputs, (loaded) => keep(inline(operator.lift, loaded))),
    ...mapJoins(operator, (join) =>
      buildFn([...state, ...state], (both) =>
        keep(inline(join, [...restore(both.slice(0, kept.length)), ...restore(both.slice(kept.length))])),
      ),
    ),
    finish: buildFn(state, (fields) =>
      // By way of 64 bits, a count would take several times as long to become a float.
      inline(operator.finish, restore(fields), (op, [from], type) =>
        op === 'convert' && from?.op === 'convert' && from.type === 'u64' && from.args[0] === count
          ? t.convert(count, type as NumberType)
          : undefined,
      ),
    ),
  };
}

/** The same fold for a kernel that knows how many items each window has, and gives `finish` that as its `index`. */
export function countedByIndex(kernel: FoldKernel): FoldKernel {
  return cachedFold(`counted ${kernel.key}`, () => ({
    ...kernel,
    operator: withKnownCount(kernel.operator, t.INDEX),
    wrapping: undefined,
  }));
}

export function poolKernel(
  items: Items,
  plain: TracedOperator,
  shortfall: Shortfall,
  coverage: Coverage,
  params: ParamTable,
): FoldKernel {
  const absent = mayBeAbsent(items);
  const traced = shortfall.minCount > (absent ? 0 : coverage.fewest) ? withMinCount(plain, shortfall, params) : plain;
  if (traced.definition.traits?.quantile) return foldKernel(items, traced);
  const firstWord = params.size;
  const count = absent ? undefined : knownCount(coverage, params);
  const index = coverage.plane ? planeIndex(coverage.plane, params) : CALL_INDEX;
  const kernelOf = (own: TracedOperator): FoldKernel =>
    cachedFold(
      `pool ${firstWord} ${count?.op} ${!!coverage.plane} ${itemsKey(items)} ${own.key}`,
      () => {
        const operator = fuse(items, own, index);
        return { ...foldColumns(items, own), operator: count ? withKnownCount(operator, count) : operator };
      },
      own.hasty && (() => kernelOf(own.hasty!)),
    );
  return kernelOf(traced);
}
