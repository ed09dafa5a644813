// The state behind the spreads: a count, and sums of the gaps to a `pivot` and of their products. Nothing is divided
// until the end.
//
// The pivot is one of the items, so gaps are as precise as the spread, however large the mean. Taking the mean out of
// the sums loses digits by the square of the pivot's distance from it, in deviations. Among `n` items that is at most
// `n`, and each step keeps it from growing with them: of two pivots it takes the one that is nearer to the mean.
// Where squares could leave the range of the float, a column counts in the `unit` of its largest item.
import { type DType, isBigInteger } from '../../base/dtypes';
import type { Definition } from '../definition';
import type { Use } from '../operator';
import { constant } from '../trace/param';
import type { Condition, Expr } from '../trace/types';
import type { Fields } from '../types';
import { bitsOfFloat, fillsRange, isInfiniteOrNaN } from './scaling';
import { countType, definition, type Float, type Floats } from './support';
import { unitsOf } from './units';

type Column = 'a' | 'b';
type Product = `${Column}${Column}`;
type State = Record<string, Expr>;

/** Among items that are 0 or at least this large, no variance of a short window underflows. */
const LEAST_PLAIN_ITEM = { f32: 2 ** -30, f64: 2 ** -400 };
const SHORT_WINDOW = 2 ** 16;
/** A pivot that was chosen among so many items is near enough for three times as many more. */
const SETTLED_ITEMS = 32;

export interface Moments {
  readonly count: Expr;
  /** The count times the sum of products of deviations, in the units of the two columns. */
  scatter(product: Product): Expr;
  /** Nothing if the column counts in ones. */
  unit(column: Column): Expr | undefined;
}

export interface Spread {
  readonly name: string;
  /** A lone column is `a`. */
  readonly input: DType | Record<Column, DType>;
  readonly products: readonly Product[];
  /** With no more items than this, the result is NaN. */
  readonly tooFew: number;
  /** Whether `finish` multiplies two scatters, which needs units sooner. */
  readonly multiplies?: boolean;
  finish(moments: Moments): Expr;
}

/** The arithmetic of one definition. */
interface Method extends Floats {
  readonly count: Float;
  readonly hasUnits: boolean;
  /** When it takes the nearer of two pivots: at each item, or only where runs of appended items meet. */
  readonly choosesAt: 'items' | 'runs' | 'never';
  /** It has no units, though it may need them, and gives up where it does. */
  readonly givesUp?: boolean;
  readonly isTwin?: boolean;
  /** If set, it has an `extend`. */
  readonly anchorItems?: number | undefined;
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

/** A NaN where the condition holds, by one instruction on a CPU. */
function spoilt(x: Expr, condition: Condition): Expr {
  const bits = bitsOfFloat(x);
  return bits.bitOr(condition.select(constant(bits.type, -1) as Expr, 0)).reinterpret(x.type as Float);
}

function sumsAboutPivots(spread: Spread, method: Method, hasty?: Definition): Definition {
  const { name, input, products, tooFew } = spread;
  const { float, hasUnits } = method;
  const choosesPivot = method.choosesAt !== 'never';
  const dtypes = typeof input === 'string' ? { a: input } : input;
  const columns = Object.keys(dtypes) as Column[];
  const pivotType = isBigInteger(dtypes.a) ? dtypes.a : float;
  const units = unitsOf(float);
  // A compiler drops the adding of this zero.
  const itemZero = method.isTwin ? -0 : 0;
  // A scan tells the identity by its bits, and adding to -0 may change them.
  const zero = method.givesUp ? -0 : 0;

  function fields<Value>(
    count: Value,
    ofColumn: (column: Column) => readonly [pivot: Value, gaps: Value, unit: Value | undefined],
    ofProduct: (x: Column, y: Column) => Value,
  ): Record<string, Value> {
    const all: Record<string, Value> = { count };
    for (const column of columns) {
      const [pivot, gaps, unit] = ofColumn(column);
      Object.assign(all, { [`${column}Pivot`]: pivot, [column]: gaps }, hasUnits && { [`${column}Unit`]: unit });
    }
    for (const product of products) all[product] = ofProduct(product[0] as Column, product[1] as Column);
    return all;
  }

  function byColumn<Value>(valueOf: (column: Column) => Value): Record<Column, Value> {
    return Object.fromEntries(columns.map((column) => [column, valueOf(column)])) as Record<Column, Value>;
  }

  function lift(item: unknown): Record<string, Expr | number> {
    const ofColumn = (column: Column): [Expr, number, Expr | undefined] => {
      const x = (typeof input === 'string' ? (item as Expr) : (item as State)[column]!).to(pivotType) as Expr;
      const isTiny = method.givesUp && x.abs().lt(LEAST_PLAIN_ITEM[float]).and(x.ne(0));
      return [isTiny ? spoilt(x, isTiny) : x, itemZero, hasUnits ? units.of(x) : undefined];
    };
    return fields<Expr | number>(1, ofColumn, () => itemZero);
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

  function scatterOf(state: State, product: Product): Expr {
    const [x, y] = product as unknown as [Column, Column];
    const scatter = state[product]!.mul(state.count!.to(float)).sub(state[x]!.mul(state[y]!));
    return x === y ? scatter.abs() : scatter;
  }

  /** An item that is not finite shows in the sums, unless it is alone. */
  function isBroken(state: State): Condition {
    const pivots = tooFew < 1 && pivotType === float ? columns.map((column) => state[`${column}Pivot`]!) : [];
    return [scatterOf(state, products.includes('ab') ? 'ab' : 'aa'), ...pivots]
      .map(isInfiniteOrNaN)
      .reduce((any, next) => any.or(next));
  }

  const hasEnough = (state: State): Condition => state.count!.gt(tooFew);

  return definition<Fields, Record<string, DType>>({
    name,
    input,
    state: fields<DType>(
      method.count,
      () => [pivotType, float, 'i32'],
      () => float,
    ),
    identity: fields(
      0,
      () => [0, zero, units.least],
      () => zero,
    ),
    lift,
    append: method.choosesAt === 'items' ? appendToNearer : appendToFirst,
    extend: method.anchorItems ? extend : undefined,
    anchorItems: method.anchorItems,
    combine,
    finish(state) {
      const value = spread.finish({
        count: state.count!.to(float),
        scatter: (product) => scatterOf(state, product),
        unit: (column) => state[`${column}Unit`],
      });
      return hasEnough(state).and(isBroken(state).not()).select(value, NaN).to(method.result);
    },
    commutative: true,
    fuses: true,
    ofNoItems: 'NaN',
    overflow: method.givesUp
      ? { when: (state) => hasEnough(state).and(isBroken(state)), message: `The hasty ${name} gave up.` }
      : undefined,
    hasty,
  });
}

export function withMoments(spread: Spread, floats: Floats, use: Use): Definition {
  const { float } = floats;
  const { window = Infinity } = use;
  const dtypes = typeof spread.input === 'string' ? [spread.input] : Object.values(spread.input);
  const hasUnits = dtypes.some((dtype) => fillsRange(dtype, float)) || (!!spread.multiplies && float === 'f32');
  const careful: Method = { ...floats, count: countType(use, float), hasUnits, choosesAt: 'items' };
  if (spread.multiplies) return sumsAboutPivots(spread, careful);

  const twin = (changes: Partial<Method>, hasty?: Definition): Definition =>
    sumsAboutPivots(spread, { ...careful, hasUnits: false, isTwin: true, count: float, ...changes }, hasty);
  // An `f64` has the range for `f32` items, and digits to spare for any pivot.
  const wide = float === 'f32' ? twin({ float: 'f64', count: 'f64', choosesAt: 'never', anchorItems: 1 }) : undefined;
  if (!hasUnits || (wide && window > SHORT_WINDOW)) return sumsAboutPivots(spread, careful, wide);

  // A CPU would wait for each choice. In its windows, a spike that starts a run costs two of the 16 digits.
  const ofRuns = !wide && use.window ? twin({ givesUp: true, choosesAt: 'runs', anchorItems: 1 }) : undefined;
  // A shorter window seldom has that many items beside those at its two ends.
  const anchorItems = window >= 4 * SETTLED_ITEMS ? SETTLED_ITEMS : undefined;
  return sumsAboutPivots(spread, careful, twin({ givesUp: true, anchorItems }, wide ?? ofRuns));
}
