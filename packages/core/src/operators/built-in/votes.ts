// The operators behind the votes. All but `agreement` take test results, as 1 and 0.
import { NO_INDEX } from '../../contract/plan';
import { bitsOf, type DType, isFloat, rangeOf, widened } from '../../base/dtypes';
import type { NumberType } from '../../ir/types';
import { assemble, fieldsOf } from '../../base/fields';
import type { Expr } from '../trace/types';
import type { Fields, Operator } from '../types';
import { builtIn, definition } from './support';

const TALLIES = {
  all: { identity: 1, combine: 'bitAnd', dtype: 'u8' },
  any: { identity: 0, combine: 'bitOr', dtype: 'u8' },
  count: { identity: 0, combine: 'add', dtype: 'u32' },
  findIndex: { identity: NO_INDEX, combine: 'min', dtype: 'u32' },
} as const;

export type Vote = keyof typeof TALLIES | 'equal';

/** Bits that are equal for items that are the same by SameValueZero. */
function canonicalBits(x: Expr, type: NumberType): Expr {
  if (!isFloat(x.type)) return x.reinterpret(type);
  return x.isNaN().select(rangeOf(type)[1], x.eq(0).select(0, x.reinterpret(type)));
}

/** Items agree if each bit is set in all of them or in none. */
function agreement(): Operator {
  return builtIn('vote.equal', '', (item, { out }) => {
    const types = item.dtypes.map((dtype: DType): NumberType => (bitsOf(widened(dtype)) === 64 ? 'u64' : 'u32'));
    const fields = <Value>(inAll: (column: number) => Value, inAny: (column: number) => Value): Record<string, Value> =>
      Object.fromEntries(types.flatMap((_, c) => [[`all${c}`, inAll(c)] as const, [`any${c}`, inAny(c)] as const]));
    const typeOf = (column: number): NumberType => types[column]!;
    return definition({
      name: 'vote.equal',
      input: assemble(item.names, item.dtypes) as Fields,
      state: fields(typeOf, typeOf),
      identity: fields(
        (c) => rangeOf(typeOf(c))[1],
        () => 0,
      ),
      lift: (x) => {
        const bits = fieldsOf(x, item.names, 'The item').map((column, c) => canonicalBits(column as Expr, typeOf(c)));
        return fields(
          (c) => bits[c]!,
          (c) => bits[c]!,
        );
      },
      combine: (left, right) =>
        fields(
          (c) => left[`all${c}`]!.bitAnd(right[`all${c}`]!),
          (c) => left[`any${c}`]!.bitOr(right[`any${c}`]!),
        ),
      finish: (state) =>
        types
          .map((_, c) => state[`any${c}`]!.le(state[`all${c}`]!))
          .reduce((all, next) => all.and(next))
          .to(out ?? 'u8'),
      commutative: true,
    });
  });
}

export function voteOperator(vote: Vote): Operator {
  if (vote === 'equal') return agreement();
  const { identity, combine, dtype } = TALLIES[vote];
  return builtIn(`vote.${vote}`, '', (_, { out }) =>
    definition({
      name: `vote.${vote}`,
      input: 'u32',
      identity,
      lift: (passed, index) => (vote === 'findIndex' ? passed.ne(0).select(index, NO_INDEX) : passed),
      combine: (left, right) => left[combine](right),
      finish: (tally) => tally.to(out ?? dtype),
      commutative: true,
    }),
  );
}
