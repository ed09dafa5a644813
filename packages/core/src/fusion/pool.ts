// What pooling adds to an operator: `minCount`, counts that the geometry knows, and indices in a plane.
import type { FoldKernel, Window } from '../contract/plan';
import { isFloat, loadedType, storageOf } from '../base/dtypes';
import { buildFn, inline } from '../ir/build';
import { countsEveryItem } from '../ir/counts';
import { evaluate } from '../ir/evaluate';
import { uses } from '../ir/inspect';
import { ORIGIN_WORDS, type ParamTable } from '../ir/params';
import { cast, decode } from '../ir/storage';
import * as t from '../ir/term';
import type { KernelOperator } from '../ir/types';
import type { TracedOperator } from '../operators/definition';
import { fuse, identityTerms } from './fold';
import { CALL_INDEX, inputStorages, type Items, itemsKey, mayBeAbsent, readItems } from './items';
import { cachedFold } from './kernel';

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

/** Whether an empty window needs no special treatment, because its float results are NaN anyway. */
function emptyIsNaN({ finish, result, definition }: TracedOperator): boolean {
  if (uses(finish, 'param')) return !result.dtypes.some(isFloat);
  const values = buildFn(finish.inputs, (state) => inline(finish, state).map((x, at) => decode(result.dtypes[at]!, x)));
  return evaluate(values, definition.identity).every(
    (value, at) => !isFloat(result.dtypes[at]!) || Number.isNaN(value),
  );
}

/** Adds a count of the present items to the state. */
function withMinCount(
  operator: KernelOperator,
  items: Items,
  traced: TracedOperator,
  minCount: t.Term,
  index: t.Term,
): KernelOperator {
  const fields = operator.state.length;
  const state = [...operator.state, 'u32' as const];
  const ofNoItems = inline(operator.finish, identityTerms(operator)).map((stored, at) => {
    const dtype = traced.result.dtypes[at]!;
    return isFloat(dtype) ? cast(t.constant(dtype === 'f64' ? 'f64' : 'f32', NaN), dtype).stored : stored;
  });
  return {
    state,
    identity: [...operator.identity, 0],
    commutative: operator.commutative,
    lift: buildFn(inputStorages(items).map(loadedType), (loaded) => {
      const { present } = readItems(items, loaded, index);
      return [...inline(operator.lift, loaded), present ? t.flag(present) : t.constant('u32', 1)];
    }),
    combine: buildFn([...state, ...state], (both) => [
      ...inline(operator.combine, [...both.slice(0, fields), ...both.slice(fields + 1, -1)]),
      t.add(both[fields]!, both.at(-1)!),
    ]),
    finish: buildFn(state, (counted) => {
      const tooFew = t.lt(counted[fields]!, minCount);
      return inline(operator.finish, counted).map((stored, at) => t.select(tooFew, ofNoItems[at]!, stored));
    }),
  };
}

/** Drops the state fields that only count items, such as that of `mean`, which halves what a kernel moves. */
function withKnownCount(operator: KernelOperator, count: t.Term): KernelOperator {
  const kept = [...operator.state.keys()].filter((field) => !countsEveryItem(operator, field));
  if (!kept.length || kept.length === operator.state.length) return operator;
  const keep = <Field>(fields: readonly Field[]): Field[] => kept.map((field) => fields[field]!);
  const restore = (fields: t.Term[]): t.Term[] =>
    operator.state.map((type, field) => fields[kept.indexOf(field)] ?? t.convert(count, type));
  const state = keep(operator.state);
  return {
    state,
    identity: keep(operator.identity),
    commutative: operator.commutative,
    lift: buildFn(operator.lift.inputs, (loaded) => keep(inline(operator.lift, loaded))),
    combine: buildFn([...state, ...state], (both) =>
      keep(inline(operator.combine, [...restore(both.slice(0, kept.length)), ...restore(both.slice(kept.length))])),
    ),
    finish: buildFn(state, (fields) => inline(operator.finish, restore(fields))),
  };
}

export function poolKernel(
  items: Items,
  traced: TracedOperator,
  minCount: number,
  coverage: Coverage,
  params: ParamTable,
): FoldKernel {
  const absent = mayBeAbsent(items);
  const mayFallShort = minCount > (absent ? 0 : coverage.fewest);
  const firstWord = params.size;
  const least = params.add('u32', minCount);
  const count = absent ? undefined : knownCount(coverage, params);
  const index = coverage.plane ? planeIndex(coverage.plane, params) : CALL_INDEX;
  const variant = `${firstWord} ${mayFallShort && Math.min(minCount, 2)} ${count?.op} ${!!coverage.plane}`;
  return cachedFold(`pool ${variant} ${itemsKey(items)} ${traced.key}`, () => {
    let operator = fuse(items, traced, index);
    if (mayFallShort && (minCount > 1 || !emptyIsNaN(traced))) {
      operator = withMinCount(operator, items, traced, least, index);
    }
    if (count) operator = withKnownCount(operator, count);
    return { inputs: inputStorages(items), outputs: traced.result.dtypes.map(storageOf), operator };
  });
}
