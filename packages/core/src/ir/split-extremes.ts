// A float min or max as three fields that each take one plain instruction. It pays in a long reduce, where the size of
// the state does not matter.
import { isFloat } from '../base/dtypes';
import { buildFn, inline } from './build';
import { evaluate } from './evaluate';
import { loneOperation } from './inspect';
import { keyType } from './ordered-keys';
import { and, bitcast, constant, isNaN, lt, ne, or, select, type Term } from './term';
import type { KernelOperator } from './types';

/**
 * For an operator whose state is only such extremes, one with the same results. Each becomes the extreme by a plain
 * comparison, which passes over NaN and the sign of zero; the signs of all items; and whether any was NaN.
 */
export function withSplitExtremes(operator: KernelOperator): KernelOperator | undefined {
  const ops = operator.state.map((type, field) => isFloat(type) && loneOperation(operator, field));
  if (!ops.every((op) => op === 'min' || op === 'max')) return undefined;
  const state = operator.state.flatMap((type) => [type, keyType(type), keyType(type)]);
  const partsOf = (fields: Term[], field: number): Term[] => fields.slice(3 * field, 3 * field + 3);

  const encode = (fields: Term[]): Term[] =>
    fields.flatMap((x, field) => {
      const bits = state[3 * field + 1]!;
      return [x, bitcast(x, bits), select(isNaN(x), constant(bits, -1), 0)];
    });
  const decode = (fields: Term[]): Term[] =>
    ops.map((op, field) => {
      const [extreme, signs, nans] = partsOf(fields, field) as [Term, Term, Term];
      const [type, bits] = [operator.state[field]!, bitcast(extreme, state[3 * field + 1]!)];
      const signBit = bits.type === 'i32' ? -(2 ** 31) : -(2n ** 63n);
      const allButSign = bits.type === 'i32' ? 2 ** 31 - 1 : 2n ** 63n - 1n;
      const signed = op === 'max' ? and(bits, or(signs, allButSign)) : or(bits, and(signs, signBit));
      return select(ne(nans, 0), NaN, bitcast(signed, type));
    });
  const combine = (both: Term[]): Term[] =>
    ops.flatMap((op, field) => {
      const [a, aSigns, aNans] = partsOf(both, field) as [Term, Term, Term];
      const [b, bSigns, bNans] = partsOf(both, ops.length + field) as [Term, Term, Term];
      const extreme = select(op === 'max' ? lt(a, b) : lt(b, a), b, a);
      return [extreme, (op === 'max' ? and : or)(aSigns, bSigns), or(aNans, bNans)];
    });
  return {
    state,
    commutative: true,
    identity: evaluate(buildFn(operator.state, encode), operator.identity),
    lift: buildFn(operator.lift.inputs, (items) => encode(inline(operator.lift, items))),
    combine: buildFn([...state, ...state], combine),
    finish: buildFn(state, (fields) => inline(operator.finish, decode(fields))),
  };
}
