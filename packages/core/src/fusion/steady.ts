// Makes a user's operator give a state back bit for bit beside the identity, so that a scan stays put at absent items.
// Its laws promise that only up to rounding. The built-ins are written to do it by themselves.
import { isFloat } from '../base/dtypes';
import { buildFn, inline } from '../ir/build';
import { keyType } from '../ir/ordered-keys';
import { roundingGroups } from '../ir/rounding';
import { allOf, bitcast, eq, select, type Term } from '../ir/term';
import type { TracedOperator } from '../operators/definition';
import { cachedOperator } from './derived';
import { identityTerms } from './fold';

const bitsOf = (x: Term): Term => (isFloat(x.type) ? bitcast(x, keyType(x.type)) : x);

export function steadied(traced: TracedOperator): TracedOperator {
  if (!traced.state.some(isFloat)) return traced;
  return cachedOperator(`steady ${traced.key}`, traced.result, () => {
    if (roundingGroups(traced).every(({ isSum }) => isSum)) return traced;
    const identity = identityTerms(traced).map(bitsOf);
    const isIdentity = (state: Term[]): Term => allOf(state.map((field, at) => eq(bitsOf(field), identity[at]!)))!;
    const combine = buildFn(traced.combine.inputs, (both) => {
      const [left, right] = [both.slice(0, identity.length), both.slice(identity.length)];
      const [keepsLeft, keepsRight] = [isIdentity(right), isIdentity(left)];
      return inline(traced.combine, both).map((x, at) =>
        select(keepsLeft, left[at]!, select(keepsRight, right[at]!, x)),
      );
    });
    return { ...traced, combine };
  });
}
