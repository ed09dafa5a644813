// The state behind the spreads, and how two of them join: a count, and sums of the gaps to a `pivot` and of their
// products. Nothing is divided until the end.
//
// The pivot is one of the items, so gaps are as precise as the spread, however large the mean. Taking the mean out of
// the sums loses digits by the square of the pivot's distance from it, in deviations. Among `n` items that is at most
// `n`, and each step keeps it from growing with them: of two pivots it takes the one that is nearer to the mean.
// Where squares could leave the range of the float, a column counts in the `unit` of its largest item.
import type { DType } from '../../base/dtypes';
import type { Condition, Expr } from '../trace/types';
import { bitsOfFloat } from './scaling';
import type { Float } from './support';
import { unitsOf } from './units';

export type Column = 'a' | 'b';
export type Product = `${Column}${Column}`;
export type State = Record<string, Expr>;

export interface PivotLayout {
  readonly columns: readonly Column[];
  readonly products: readonly Product[];
  readonly float: Float;
  /** That float, or a 64-bit integer. */
  readonly pivotType: DType;
  readonly hasUnits: boolean;
  /** When it takes the nearer of two pivots: at each item, or only where runs of appended items meet. */
  readonly choosesAt: 'items' | 'runs' | 'never';
}

interface PivotSums extends Record<'append' | 'extend' | 'combine', (left: State, right: State) => State> {
  /** A value for each field of the state. */
  readonly fields: <Value>(
    count: Value,
    ofColumn: (column: Column) => readonly [pivot: Value, gaps: Value, unit: Value | undefined],
    ofProduct: (x: Column, y: Column) => Value,
  ) => Record<string, Value>;
}

/** What two states have in common in one column. */
interface Meeting {
  readonly unit: Expr | undefined;
  /** From the left pivot to the right one. */
  readonly gap: Expr;
  pivot(takesRight: Condition): Expr;
  /** A sum of one side, in the common unit. */
  rescaled(sum: Expr, side: State): Expr;
}

interface Sums {
  gaps(column: Column): Expr;
  product(x: Column, y: Column): Expr;
}

const isZero = (count: Expr): Condition => bitsOfFloat(count).eq(0);
const isSmaller = (x: Expr, y: Expr): Condition => bitsOfFloat(x.abs()).lt(bitsOfFloat(y.abs()));

export function pivotSums({ columns, products, float, pivotType, hasUnits, choosesAt }: PivotLayout): PivotSums {
  const units = unitsOf(float);
  const choosesPivot = choosesAt !== 'never';

  const fields: PivotSums['fields'] = (count, ofColumn, ofProduct) => {
    const all: Record<string, typeof count> = { count };
    for (const column of columns) {
      const [pivot, gaps, unit] = ofColumn(column);
      Object.assign(all, { [`${column}Pivot`]: pivot, [column]: gaps }, hasUnits && { [`${column}Unit`]: unit });
    }
    for (const product of products) all[product] = ofProduct(product[0] as Column, product[1] as Column);
    return all;
  };

  function byColumn<Value>(valueOf: (column: Column) => Value): Record<Column, Value> {
    return Object.fromEntries(columns.map((column) => [column, valueOf(column)])) as Record<Column, Value>;
  }

  function meet(left: State, right: State, column: Column): Meeting {
    const unit = hasUnits ? left[`${column}Unit`]!.max(right[`${column}Unit`]!) : undefined;
    const [from, to] = [left[`${column}Pivot`]!, right[`${column}Pivot`]!];
    // Each is scaled first, since their own difference could overflow, or be flushed to 0.
    const inUnits = (x: Expr): Expr => (unit ? x.mul(units.inverse(unit)) : x);
    const size = (falls: Condition): Expr => falls.select(from.sub(to), to.sub(from)).to('u64').to(float);
    const falls = pivotType === float ? undefined : to.lt(from);
    return {
      unit,
      gap: falls ? falls.select(size(falls).neg(), size(falls)) : inUnits(to).sub(inUnits(from)),
      pivot: (takesRight) => takesRight.select(to, from),
      rescaled: (sum, side) => (unit ? sum.mul(units.ratio(side[`${column}Unit`]!, unit)) : sum),
    };
  }

  /** The first item stays the pivot. Only where there are no units. */
  function appendToFirst(state: State, item: State): State {
    const [isFirst, isAbsent] = [isZero(state.count!), isZero(item.count!)];
    const met = byColumn((column) => meet(state, item, column));
    const gaps = byColumn((column) => isFirst.or(isAbsent).select(0, met[column].gap));
    return fields(
      state.count!.add(item.count!),
      (x) => [met[x].pivot(isFirst), state[x]!.add(gaps[x]), undefined],
      (x, y) => gaps[x].mul(gaps[y]).add(state[x + y]!),
    );
  }

  /** The item becomes the pivot if it is nearer to the mean, which a first one is. */
  function appendToNearer(state: State, item: State): State {
    const steps = byColumn((column) => {
      const met = meet(state, item, column);
      const [gap, before] = [isZero(item.count!).select(0, met.gap), met.rescaled(state[column]!, state)];
      const [ofOld, ofItem] = [before.add(gap), gap.neg().mul(state.count!.to(float)).add(before)];
      return { ...met, gap, before, ofOld, ofItem, moves: isSmaller(ofItem, ofOld) };
    });
    const product = (x: Column, y: Column): Expr => {
      const [{ gap, before, ofItem, moves, rescaled }, other] = [steps[x], steps[y]];
      const own = other.rescaled(rescaled(state[x + y]!, state), state);
      if (x === y) return gap.mul(moves.select(before.add(ofItem).neg(), gap)).add(own);
      const byGap = moves.select(other.before.neg(), other.moves.select(0, other.gap));
      const byOtherGap = other.moves.select(moves.select(ofItem, before).neg(), 0);
      return gap.mul(byGap).add(other.gap.mul(byOtherGap).add(own));
    };
    return fields(
      state.count!.add(item.count!),
      (x) => [steps[x].pivot(steps[x].moves), steps[x].moves.select(steps[x].ofItem, steps[x].ofOld), steps[x].unit],
      product,
    );
  }

  /** The left keeps its pivots. Only where there are no units. */
  function extend(left: State, right: State): State {
    const shifts = byColumn((column) => meet(left, right, column).gap);
    const gaps = byColumn((column) => shifts[column].mul(right.count!).add(right[column]!));
    return fields(
      left.count!.add(right.count!),
      (x) => [left[`${x}Pivot`]!, left[x]!.add(gaps[x]), undefined],
      (x, y) => {
        const own = left[x + y]!.add(right[x + y]!);
        if (x === y) return shifts[x].mul(right[x]!.add(gaps[x])).add(own);
        return shifts[x].mul(right[y]!).add(shifts[y].mul(gaps[x]).add(own));
      },
    );
  }

  function combine(left: State, right: State): State {
    const met = byColumn((column) => meet(left, right, column));
    const gapsOf = (side: State, column: Column): Expr => met[column].rescaled(side[column]!, side);
    const shifted = (sum: Expr, shift: Expr, side: State): Expr => shift.mul(side.count!.to(float)).add(sum);
    /** The sum of all gaps about the left pivot, and about the right one. */
    const about = (column: Column): [Expr, Expr] => {
      const [{ gap }, gaps] = [met[column], gapsOf(left, column).add(gapsOf(right, column))];
      return [shifted(gaps, gap, right), shifted(gaps, gap.neg(), left)];
    };
    const takesRight = byColumn((column) => {
      if (!choosesPivot) return isZero(left.count!);
      const [ofLeft, ofRight] = about(column);
      return isZero(left.count!).or(isSmaller(ofRight, ofLeft).and(isZero(right.count!).not()));
    });
    const productOf = (side: State, x: Column, y: Column): Expr =>
      met[y].rescaled(met[x].rescaled(side[x + y]!, side), side);

    // In a lone column only one side moves, which halves the arithmetic.
    if (choosesPivot && columns.length === 1) {
      const [{ gap, pivot, unit }, [ofLeft, ofRight]] = [met.a, about('a')];
      const shift = takesRight.a.select(gap.neg(), gap);
      const before = takesRight.a.select(gapsOf(left, 'a'), gapsOf(right, 'a'));
      const after = shift.mul(takesRight.a.select(left.count!, right.count!).to(float)).add(before);
      return fields(
        left.count!.add(right.count!),
        () => [pivot(takesRight.a), takesRight.a.select(ofRight, ofLeft), unit],
        (x, y) => shift.mul(before.add(after)).add(productOf(left, x, y).add(productOf(right, x, y))),
      );
    }

    /** A side's sums about the pivots of both. */
    const moved = (side: State): Sums => {
      const shifts = byColumn((column) => {
        const { gap } = met[column];
        if (side === right) return takesRight[column].select(0, gap);
        return choosesPivot ? takesRight[column].select(gap.neg(), 0) : undefined;
      });
      const gaps = (x: Column): Expr => (shifts[x] ? shifted(gapsOf(side, x), shifts[x], side) : gapsOf(side, x));
      const product = (x: Column, y: Column): Expr => {
        const own = productOf(side, x, y);
        if (!shifts[x]) return own;
        if (x === y) return shifts[x].mul(gapsOf(side, x).add(gaps(x))).add(own);
        return shifts[x].mul(gapsOf(side, y)).add(shifts[y]!.mul(gaps(x)).add(own));
      };
      return { gaps, product };
    };
    const [first, second] = [moved(left), moved(right)];
    return fields(
      left.count!.add(right.count!),
      (x) => [met[x].pivot(takesRight[x]), first.gaps(x).add(second.gaps(x)), met[x].unit],
      (x, y) => first.product(x, y).add(second.product(x, y)),
    );
  }

  return { fields, append: choosesAt === 'items' ? appendToNearer : appendToFirst, extend, combine };
}
