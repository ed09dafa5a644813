// What a scan carries from one stretch of items to the next, so that running values are accurate and never stray.
//
// A stretch is scanned in short chains, each from the identity, and a value is its chain's own total on top of all that
// came before. The next stretch must start from the very value that this one ends in, yet a long row of such steps would
// pile up rounding errors. So a carry has two states: the `last` value, and a `rest` that keeps it accurate.
// - Of a float sum, the rest is what rounding took off the last value. Values are `last + (rest + total)`.
// - Of other fields that round, it is the same prefix by a tree. Values are `combine(rest, total)`, but hold on to the
//   last one as long as the chain has only met the identity.
import type { NumberType } from '@upsweep/core/backend';
import { assign, copyOf, loadState, type Operator, type State, storeState } from './operator';
import { operate } from './simd/operations';
import { choose, constant, type Pack, resizeMask } from './simd/pack';
import { type Expr, instr, when } from './wasm/code';

export type Carry = readonly [last: State, rest: State];

/** The total of a stretch, as its last value is made: the last chain that counts, and all before that one. */
export type Chains = readonly [head: State, tail: State];

type Pair = readonly [State, State];

export function copyOfPair([first, second]: Pair): Pair {
  return [copyOf(first), copyOf(second)];
}

export function assignPair(target: Pair, value: Pair): void {
  assign(target.flat(), value.flat());
}

export function loadPair(operator: Operator, address: Expr, offset = 0): Pair {
  return [loadState(operator, address, offset), loadState(operator, address, offset + operator.bytes)];
}

export function storePair(address: Expr, pair: Pair, offset = 0): void {
  storeState(address, pair.flat(), offset);
}

/** Knuth's two-sum: exactly what `sum` lacks of `a + b`, or NaN if it is not finite. */
export function roundingErrorOf(type: NumberType, a: Pack, b: Pack, sum: Pack): Pack {
  const sub = (x: Pack, y: Pack): Pack => operate('sub', type, type, [x, y], false);
  const ofB = sub(sum, a);
  return operate('add', type, type, [sub(a, sub(sum, ofB)), sub(b, ofB)], false);
}

/** An error that can be added back. NaN and 0 become -0, which alone leaves every sum as it is. */
export function asRest(type: NumberType, error: Pack): Pack {
  const size = operate('abs', type, type, [error], false);
  return choose(operate('lt', 'bool', type, [constant(type, 0), size], false), error, constant(type, -0));
}

/** Compares bits, since an identity may be NaN. */
export function isIdentity({ identity }: Operator, state: State, fields: readonly number[]): Pack {
  const masks = fields.map((field) => {
    const type = state[field]!.length > 1 ? 'i64' : 'i32';
    return resizeMask(operate('eq', 'bool', type, [state[field]!, identity[field]!], false), 1);
  });
  return masks.reduce((all, mask) => operate('and', 'bool', 'bool', [all, mask], false));
}

export class Carries {
  /** The carry, or the chains, of no items. */
  readonly none: Pair;

  constructor(readonly operator: Operator) {
    this.none = [operator.identity, operator.identity];
  }

  /** What to combine a chain's totals with, if the earlier chains of its stretch come to `base`. */
  start([, rest]: Carry, base: State): State {
    return this.operator.sums.every(Boolean) ? base : this.bySums(base, this.operator.combine(rest, base));
  }

  /** The same where each chain starts from the end of the one before, and nothing has to be held. */
  onward([last]: Carry): State {
    return this.bySums(this.operator.identity, last);
  }

  /** Adds the carry to the sums of a state that already has it in the other fields. */
  shown([last, rest]: Carry, inner: State): State {
    const { sums } = this.operator;
    return inner.map((pack, field) =>
      sums[field] ? this.#add(field, last[field]!, this.#add(field, rest[field]!, pack)) : pack,
    );
  }

  /** The values at places of a chain, from its own totals up to each. */
  values(carry: Carry, start: State, totals: readonly State[]): State[] {
    const values = totals.map((total) => copyOf(this.shown(carry, this.operator.combine(start, total))));
    const hints = this.operator.tangles.flatMap(([field]) =>
      totals.map((total) => isIdentity(this.operator, total, [field!])[0]!),
    );
    if (!hints.length) return values;
    const anyHint = hints.reduce((some, hint) => instr('v128.or', some, hint));
    when(instr('v128.any_true', anyHint), () =>
      values.forEach((value, place) => assign(value, this.#held(carry[0], totals[place]!, value))),
    );
    return values;
  }

  /** The carry for the next chain of a stretch. */
  pastChain([last, rest]: Carry, start: State, total: State): Carry {
    if (!this.operator.tangles.length) return [last, rest];
    return [this.bySums(last, this.#held(last, total, this.operator.combine(start, total))), rest];
  }

  withChain([head, tail]: Chains, total: State): Chains {
    return [this.#held(head, total, this.operator.combine(head, tail)), this.#held(tail, total, total)];
  }

  /** The carry for the next stretch. */
  pastStretch(carry: Carry, [head, tail]: Chains): Carry {
    const [last, rest] = this.endingIn(carry, this.operator.combine(this.start(carry, head), tail));
    return [this.#held(carry[0], tail, last), rest];
  }

  /** The carry whose last value is `shown(carry, inner)`. */
  endingIn(carry: Carry, inner: State): Carry {
    const last = this.shown(carry, inner);
    const rest = inner.map((pack, field) => {
      if (!this.operator.sums[field]) return pack;
      const [type, added] = [this.operator.fields[field]!, this.#add(field, carry[1][field]!, pack)];
      return asRest(type, roundingErrorOf(type, carry[0][field]!, added, last[field]!));
    });
    return [last, rest];
  }

  /** The float sums of one state, and the other fields of another. */
  bySums(sums: State, others: State): State {
    return sums.map((pack, field) => (this.operator.sums[field] ? pack : others[field]!));
  }

  /** `value`, but `kept` in the fields of each tangle in which `total` is the identity. */
  #held(kept: State, total: State, value: State): State {
    const held = [...value];
    for (const fields of this.operator.tangles) {
      const stays = isIdentity(this.operator, total, fields);
      for (const field of fields) held[field] = choose(stays, kept[field]!, value[field]!);
    }
    return held;
  }

  #add(field: number, a: Pack, b: Pack): Pack {
    const type = this.operator.fields[field]!;
    return operate('add', type, type, [a, b], false);
  }
}
