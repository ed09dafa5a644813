// The state behind the spreads: a count, the mean of each column, and sums of products of deviations, merged as Chan does.
//
// A mean is a `pivot`, which is one of the items, plus an `offset`. So the gap between two means is as precise as the
// spread, however large they are. Where squares could leave the range of the float, a column's deviations count in
// units of a power of two, its `scale`, which follows the largest gap so far.
import { type DType, isBigInteger } from '../../base/dtypes';
import type { Definition } from '../definition';
import type { Use } from '../operator';
import type { Condition, Expr } from '../trace/types';
import type { Fields } from '../types';
import { bitsOfFloat, exponentField, fillsRange, FORMATS, fromExponentField, isInfiniteOrNaN, shrunk } from './scaling';
import { countType, definition, type Floats } from './support';

type Column = 'a' | 'b';
type Product = `${Column}${Column}`;
type State = Record<string, Expr>;

/** Scaled items are first divided by this, so that no gap between them overflows. */
export const HEADROOM = 4;
/** The lowest scale whose inverse is a float. */
export const LEAST_SCALE = 2;
/** An outlying pivot costs digits by the root of the count, which shows only beyond windows of this size. */
const SHORT_WINDOW = 2 ** 13;

export interface Moments {
  readonly count: Expr;
  /** The sum of products of deviations, in units of the two columns. */
  sum(product: Product): Expr;
  /** The exponent field of the power of two that a column's deviations count in, if they are scaled. */
  scale(column: Column): Expr | undefined;
  /** Whether no item was infinite or NaN. */
  finite(): Condition;
}

export interface Spread {
  readonly name: string;
  /** A lone column is `a`. */
  readonly input: DType | Record<Column, DType>;
  readonly products: readonly Product[];
  /** Scales the sums even if each alone could not overflow. */
  readonly scales?: boolean;
  readonly hasty?: Definition | undefined;
  finish(moments: Moments): Expr;
}

export function withMoments(spread: Spread, { float, result }: Floats, use: Use): Definition {
  const { name, input, products } = spread;
  const dtypes = typeof input === 'string' ? { a: input } : input;
  const columns = Object.keys(dtypes) as Column[];
  const isScaled = spread.scales || Object.values(dtypes).some((dtype) => fillsRange(dtype, float));
  const pivotType = isBigInteger(dtypes.a) ? dtypes.a : float;
  const { bias } = FORMATS[float];

  function fields<Value>(
    count: Value,
    pivot: (column: Column) => Value,
    zero: Value,
    scale: Value,
  ): Record<string, Value> {
    const ofColumns = columns.flatMap((column) => [
      [`${column}Pivot`, pivot(column)],
      [`${column}Offset`, zero],
      ...(isScaled ? [[`${column}Scale`, scale]] : []),
    ]);
    const entries = [['count', count], ...ofColumns, ...products.map((product) => [product, zero])];
    return Object.fromEntries(entries) as Record<string, Value>;
  }

  function pivotOf(x: Expr): Expr {
    return isScaled && pivotType === float ? x.to(float).mul(1 / HEADROOM) : x.to(pivotType);
  }

  /** `right - left`, or its negative if `flipped`. Choosing the sign also keeps a compiler from regrouping it. */
  function pivotGap(left: Expr, right: Expr, flipped: Condition): Expr {
    const falls = pivotType === float ? undefined : right.lt(left);
    const size = falls?.select(left.sub(right), right.sub(left)).to('u64').to(float);
    const gap = size ? falls!.select(size.neg(), size) : right.sub(left);
    return flipped.select(gap.neg(), gap);
  }

  /** The side with more items keeps its pivot. Of equal sides it is the one whose pivot is nearer to its mean. */
  function rightLeads(left: State, right: State): Condition {
    const [leftCount, rightCount] = [bitsOfFloat(left.count!), bitsOfFloat(right.count!)];
    if ((use.window ?? Infinity) <= SHORT_WINDOW || columns.length > 1) return rightCount.gt(leftCount);
    const isNearer = bitsOfFloat(right.aOffset!.abs()).lt(bitsOfFloat(left.aOffset!.abs()));
    return rightCount.gt(leftCount).or(rightCount.eq(leftCount).and(isNearer));
  }

  function combine(left: State, right: State): State {
    const flipped = rightLeads(left, right);
    const lead = (field: string): Expr => flipped.select(right[field]!, left[field]!);
    const other = (field: string): Expr => flipped.select(left[field]!, right[field]!);
    const count = left.count!.add(right.count!);
    const isLone = bitsOfFloat(other('count')).eq(0);
    const share = other('count').to(float).div(isLone.select(1, count).to(float));
    const both: State = { count };
    const gaps: Partial<Record<Column, Expr>> = {};
    for (const column of columns) {
      const [pivot, offset, scale] = [`${column}Pivot`, `${column}Offset`, `${column}Scale`];
      const apart = pivotGap(left[pivot]!, right[pivot]!, flipped).add(other(offset).sub(lead(offset)));
      const gap = isLone.select(0, apart);
      both[pivot] = lead(pivot);
      both[offset] = lead(offset).add(gap.mul(share));
      if (isScaled) both[scale] = left[scale]!.max(right[scale]!).max(exponentField(gap));
      gaps[column] = isScaled ? gap.mul(fromExponentField(both[scale]!.neg().add(2 * bias + 2), float)) : gap;
    }
    const weight = lead('count').to(float).mul(share);
    for (const product of products) {
      const [x, y] = [...product] as [Column, Column];
      const rescaled = (side: State): Expr => {
        const drop = (column: Column): Expr => side[`${column}Scale`]!.sub(both[`${column}Scale`]!);
        return isScaled ? shrunk(side[product]!, drop(x).add(drop(y))) : side[product]!;
      };
      // The abs() keeps a compiler from multiplying the gaps before they are scaled.
      const size = gaps[x]!.abs().mul(gaps[y]!.abs()).mul(weight);
      const added = x === y ? size : bitsOfFloat(gaps[x]!).bitXor(bitsOfFloat(gaps[y]!)).lt(0).select(size.neg(), size);
      both[product] = rescaled(left).add(rescaled(right)).add(added);
    }
    return both;
  }

  /** A gap to an item that is not finite is not finite either, and shows in the offset for ever. */
  function isFinite(state: State): Condition {
    const floats = columns.flatMap((column) => [state[`${column}Offset`]!, state[`${column}Pivot`]!]);
    const faults = floats.filter((x) => x.type === float).map(isInfiniteOrNaN);
    return faults.reduce((any, next) => any.or(next)).not();
  }

  return definition<Fields, Record<string, DType>>({
    name,
    input,
    state: fields<DType>(countType(use, float), () => pivotType, float, 'i32'),
    identity: fields(0, () => 0, 0, LEAST_SCALE),
    lift: (item) =>
      fields<Expr | number>(
        1,
        (column) => pivotOf(columns.length > 1 ? (item as State)[column]! : (item as unknown as Expr)),
        0,
        LEAST_SCALE,
      ),
    combine,
    finish: (state) =>
      spread
        .finish({
          count: state.count!.to(float),
          sum: (product) => state[product]!,
          scale: (column) => state[`${column}Scale`],
          finite: () => isFinite(state),
        })
        .to(result),
    commutative: true,
    ofNoItems: 'NaN',
    hasty: spread.hasty,
  });
}
