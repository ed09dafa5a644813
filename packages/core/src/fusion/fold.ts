// Joins a call's items and its operator into the one operator that a kernel sees.
import { loadedType, storageOf } from '../base/dtypes';
import type { FoldKernel, Kernel } from '../contract/plan';
import { buildFn, inline } from '../ir/build';
import { constant, flag, select, type Term } from '../ir/term';
import type { KernelOperator } from '../ir/types';
import type { TracedOperator } from '../operators/definition';
import { CALL_INDEX, inputStorages, type Items, itemsKey, mayBeAbsent, readItems } from './items';
import { cachedFold } from './kernel';
import { isJoint } from './members';

export function identityTerms({ state, identity }: Pick<KernelOperator, 'state' | 'identity'>): Term[] {
  return state.map((type, field) => constant(type, identity[field]!));
}

/** Absent items lift to the identity. If the items have a test, the operator gets its result, as 1 or 0. */
function liftItem(items: Items, traced: TracedOperator, loaded: Term[], index: Term): Term[] {
  if (isJoint(traced)) {
    const { masked, nullable } = items;
    return traced.members.flatMap((member) =>
      liftItem({ ...member.items, masked, nullable }, member.traced, loaded, index),
    );
  }
  const { values, present, passed } = readItems(items, loaded, index);
  const lifted = inline(traced.lift, [...(passed ? [flag(passed)] : values), index]);
  return present ? lifted.map((field, slot) => select(present, field, traced.identity[slot]!)) : lifted;
}

export function fuse(items: Items, traced: TracedOperator, index = CALL_INDEX): KernelOperator {
  const { state, identity, combine, append, extend, anchorItems, commutative, fuses, faults } = traced;
  const lift = buildFn(inputStorages(items).map(loadedType), (loaded) => liftItem(items, traced, loaded, index));
  const finish = faults.length
    ? buildFn(state, (fields) => [...inline(traced.finish, fields), faultCode(traced, fields)])
    : traced.finish;
  return { state, identity, lift, combine, append, extend, anchorItems, finish, commutative, fuses };
}

/** 0, or the number of a fault that the state has, from 1. */
function faultCode({ faults }: TracedOperator, state: readonly Term[]): Term {
  return faults.reduce((code, { when }, at) => select(inline(when, state)[0]!, at + 1, code), constant('u32', 0));
}

/** All of a kernel but its operator. */
export function foldColumns(
  items: Items,
  { result, faults }: TracedOperator,
): Pick<Kernel, 'inputs' | 'outputs' | 'raises'> {
  return {
    inputs: inputStorages(items),
    outputs: result.dtypes.map(storageOf),
    raises: faults.length ? (code) => faults[code - 1]!.error() : undefined,
  };
}

let last: { variant: string; traced: TracedOperator; kernel: FoldKernel } | undefined;

/** A repeated call skips the cache, since joining and hashing the long key takes a tenth of a short call. */
export function foldKernel(items: Items, traced: TracedOperator): FoldKernel {
  const variant = itemsKey(items);
  if (last?.traced === traced && last.variant === variant) return last.kernel;
  const quantile = traced.definition.traits?.quantile;
  const kernel = cachedFold(
    `fold ${variant} ${traced.key}`,
    () => ({
      ...foldColumns(items, traced),
      operator: fuse(items, traced),
      quantile: quantile && { ...quantile, skipsNaN: items.skipNaN },
      gapless: traced.fuses && !mayBeAbsent(items),
      wrapping: traced.wrapping && foldKernel(items, traced.wrapping),
    }),
    traced.hasty && (() => foldKernel(items, traced.hasty!)),
  );
  last = { variant, traced, kernel };
  return kernel;
}
