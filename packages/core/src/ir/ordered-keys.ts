// Floats as signed integers of the same order, with -0 below 0. One integer operation then does a NaN-safe min or max.
import { bitsOf, isFloat, rangeOf } from '../base/dtypes';
import { buildFn, inline, mapJoins } from './build';
import { evaluate } from './evaluate';
import { loneOperation } from './inspect';
import { add, and, bitcast, shr, sub, type Term, xor } from './term';
import type { KernelOperator, NumberType } from './types';

export type Extreme = 'min' | 'max';

export function keyType(float: NumberType): 'i32' | 'i64' {
  return float === 'f32' ? 'i32' : 'i64';
}

/** Reverses the order of the negative values. It is its own inverse. */
function flipNegatives(bits: Term): Term {
  const type = bits.type as NumberType;
  return xor(bits, and(shr(bits, bitsOf(type) - 1), rangeOf(type)[1]));
}

/** The NaNs of each sign lie beyond that sign's infinity. Adding this wraps the losing ones round to the winning end. */
function rotation(key: NumberType, extreme: Extreme): number | bigint {
  const nans = (extreme === 'min' ? 1 : -1) * (2 ** (key === 'i32' ? 23 : 52) - 1);
  return key === 'i32' ? nans : BigInt(nans);
}

function toKey(x: Term, extreme: Extreme): Term {
  const type = keyType(x.type as NumberType);
  return add(flipNegatives(bitcast(x, type)), rotation(type, extreme));
}

function fromKey(key: Term, extreme: Extreme): Term {
  const type = key.type as NumberType;
  return bitcast(flipNegatives(sub(key, rotation(type, extreme))), type === 'i32' ? 'f32' : 'f64');
}

/** An operator with the same results, in which float fields that are only minimised or maximised are integer keys. */
export function withOrderedKeys(operator: KernelOperator): KernelOperator {
  const extremes = operator.state.map((type, field) => {
    const op = isFloat(type) ? loneOperation(operator, field) : undefined;
    return op === 'min' || op === 'max' ? op : undefined;
  });
  if (!extremes.some(Boolean)) return operator;

  const state = operator.state.map((type, field) => (extremes[field] ? keyType(type) : type));
  const encode = (fields: Term[]): Term[] =>
    fields.map((x, field) => (extremes[field] ? toKey(x, extremes[field]) : x));
  const decode = (fields: Term[]): Term[] =>
    fields.map((key, field) => (extremes[field] ? fromKey(key, extremes[field]) : key));
  return {
    ...operator,
    state,
    identity: evaluate(buildFn(operator.state, encode), operator.identity),
    lift: buildFn(operator.lift.inputs, (items) => encode(inline(operator.lift, items))),
    ...mapJoins(operator, (join) =>
      buildFn([...state, ...state], (both) =>
        inline(join, both, (op, args) =>
          op === 'min' || op === 'max' ? { op, type: args[0]!.type, args } : undefined,
        ),
      ),
    ),
    finish: buildFn(state, (fields) => inline(operator.finish, decode(fields))),
  };
}
