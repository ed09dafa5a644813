// Totals of integers that give the true value or a fault. A state is as wide as its number of terms asks for.
import { type DType, isBigInteger, isFloat, MAX_LENGTH, rangeOf } from '../../base/dtypes';
import type { NumberType } from '../../ir/types';
import type { Definition } from '../definition';
import type { Condition, Expr } from '../trace/types';
import type { Exprs, Fields } from '../types';
import { definition } from './support';

export type Range = readonly [lowest: bigint, highest: bigint];

export interface Total<Input extends Fields> {
  readonly name: string;
  readonly input: Input;
  readonly result: DType;
  /** The most terms in a state. */
  readonly most: number | undefined;
  /** Of one term. It fits 64 bits. */
  readonly range: Range;
  term(item: Exprs<Input>, type: NumberType): Expr;
  /** Whether the true term lies outside the range. */
  readonly lost?: ((item: Exprs<Input>) => Condition) | undefined;
  readonly wrapping?: Definition | undefined;
}

export function integerRange(dtype: DType): Range {
  const [lowest, highest] = rangeOf(dtype);
  return [BigInt(lowest), BigInt(highest)];
}

export function holds(dtype: DType, [lowest, highest]: Range): boolean {
  const [floor, ceiling] = rangeOf(dtype);
  return lowest >= floor && highest <= ceiling;
}

export function isOutside(x: Expr, dtype: DType): Condition {
  const [lowest, highest] = rangeOf(dtype) as [number, number];
  return x.lt(lowest).or(x.gt(highest));
}

export function overflowMessage(name: string, result: DType): string {
  const wider = isBigInteger(result) ? `{ as: 'f64' }` : `{ as: 'i64' } or { as: 'f64' }`;
  return (
    `A result of ops.${name}() does not fit ${result}. ` +
    `Give it ${wider} for more room, or { wrap: true } for the arithmetic of a typed array.`
  );
}

/** In 128 bits, which no number of terms can fill. */
function twoWordTotal<Input extends Fields>(total: Total<Input>): Definition {
  const { name, input, result, range, term, lost, wrapping } = total;
  const type = range[0] < 0 ? 'i64' : 'u64';
  type State = Record<string, Expr>;
  const fits = ({ low, high }: State): Condition =>
    result[0] === 'i'
      ? high!.eq(low!.to('i64').shr(63)).and(isOutside(low!.to('i64'), result).not())
      : high!.eq(0).and(isOutside(low!, result).not());
  const asFloat = ({ low, high }: State): Expr => {
    // Taken with its sign, the low word does not cancel against the high one.
    const rest = low!.to('i64');
    return high!.sub(rest.shr(63)).to('f64').mul(2 ** 64).add(rest.to('f64')); // prettier-ignore
  };
  const when = (state: State): Condition => (lost ? fits(state).not().or(state.lost!.ne(0)) : fits(state).not());
  return definition<Input, Record<string, DType>>({
    name,
    input,
    state: { low: 'u64', high: 'i64', ...(lost && { lost: 'u32' }) },
    identity: { low: 0, high: 0, ...(lost && { lost: 0 }) },
    lift: (item) => {
      const x = term(item, type);
      return { low: x.to('u64'), high: type === 'i64' ? x.shr(63) : 0, ...(lost && { lost: lost(item).to('u32') }) };
    },
    combine: (left, right) => {
      const low = left.low!.add(right.low!);
      const high = left.high!.add(right.high!).add(low.lt(left.low!).select(1, 0));
      return { low, high, ...(lost && { lost: left.lost!.bitOr(right.lost!) }) };
    },
    finish: (state) => (isFloat(result) ? asFloat(state) : state.low!).to(result),
    commutative: true,
    overflow: isFloat(result) ? undefined : { when, message: overflowMessage(name, result) },
    wrapping,
    ofNoItems: 'right',
  });
}

export function integerTotal<Input extends Fields>(total: Total<Input>): Definition {
  const { name, input, result, range, most = MAX_LENGTH, term, lost, wrapping } = total;
  const reach: Range = [range[0] * BigInt(most), range[1] * BigInt(most)];
  const types: NumberType[] = range[0] < 0 ? ['i32', 'i64'] : ['u32', 'u64'];
  const state = types.find((type) => holds(type, reach));
  if (!state || lost) return twoWordTotal(total);
  const checked = !holds(result, reach);
  return definition({
    name,
    input,
    state,
    identity: 0,
    lift: (item) => term(item, state),
    combine: (left, right) => left.add(right),
    finish: (sum) => sum.to(result),
    commutative: true,
    overflow: checked ? { when: (sum) => isOutside(sum, result), message: overflowMessage(name, result) } : undefined,
    wrapping: checked ? wrapping : undefined,
    ofNoItems: 'right',
    tallies: [0],
  });
}
