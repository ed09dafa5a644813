// A variance with no division and no scaling until the end: sums of the gaps to a pivot, the first item, and of their
// squares. Their difference loses as many digits as the pivot lies far out, at most those of the count. An `f64` has
// them to spare for an `f32` result. For an `f64` result, it keeps the `size` of its terms, and gives up if they cancel.
import { type DType, isBigInteger } from '../../base/dtypes';
import type { Definition } from '../definition';
import type { Condition, Expr } from '../trace/types';
import { definition, type Floats } from './support';

type State = Record<string, Expr>;

/** With chains of some 130 roundings, terms this much larger than their difference still leave 2e-12 of it. */
const MOST_CANCELLATION = 128;
/** Among items that are 0 or at least this large, no square of a gap underflows. */
const LEAST_ITEM = 2 ** -400;

export function shiftedSums(
  name: 'variance' | 'std',
  input: DType,
  ddof: number,
  { float, result }: Floats,
): Definition | undefined {
  if (isBigInteger(input)) return undefined;
  const mayGiveUp = float === 'f64';
  const withSize = <Value>(fields: Record<string, Value>, size: () => Value): Record<string, Value> =>
    mayGiveUp ? { ...fields, size: size() } : fields;

  /** The count times the sum of squared deviations. A lone item that is not finite shows only in the pivot. */
  const spreadOf = ({ count, pivot, gaps, squares }: State): Expr =>
    count!.mul(squares!).sub(gaps!.mul(gaps!)).add(pivot!.mul(0));
  const givesUp = (state: State): Condition => {
    const terms = state.count!.mul(state.size!.add(state.squares!));
    const isSound = terms.le(spreadOf(state).mul(MOST_CANCELLATION)).and(terms.lt(Infinity));
    return isSound.not().and(state.count!.gt(ddof));
  };

  return definition<DType, Record<string, DType>>({
    name,
    input,
    state: withSize<DType>({ count: 'f64', pivot: 'f64', gaps: 'f64', squares: 'f64' }, () => 'f64'),
    identity: withSize({ count: 0, pivot: 0, gaps: 0, squares: 0 }, () => 0),
    lift: (x) =>
      withSize<Expr | number>({ count: 1, pivot: x.to('f64'), gaps: 0, squares: 0 }, () =>
        input === 'f64' ? x.abs().lt(LEAST_ITEM).and(x.ne(0)).select(x.mul(NaN), 0) : 0,
      ),
    combine: (left, right) => {
      const pivot = left.count!.eq(0).select(right.pivot!, left.pivot!);
      const shift = right.pivot!.sub(pivot);
      const added = shift.mul(right.count!);
      const gaps = right.gaps!.add(added);
      const squares = right.squares!.add(shift.mul(right.gaps!.add(gaps)));
      return withSize(
        {
          count: left.count!.add(right.count!),
          pivot,
          gaps: left.gaps!.add(gaps),
          squares: left.squares!.add(squares),
        },
        () => left.size!.add(right.size!.add(shift.mul(added))),
      );
    },
    finish: (state) => {
      const count = state.count!;
      const variance = spreadOf(state).div(count.mul(count.sub(ddof)));
      const hasValue = mayGiveUp ? count.gt(ddof).and(givesUp(state).not()) : count.gt(ddof);
      return hasValue.select(name === 'std' ? variance.sqrt() : variance, NaN).to(result);
    },
    commutative: true,
    overflow: mayGiveUp ? { when: givesUp, message: `The hasty ${name} gave up.` } : undefined,
    ofNoItems: 'NaN',
  });
}
