// A spread as an operator on the state of `pivots.ts`, with the twins that take less arithmetic.
import { type DType, isBigInteger } from '../../base/dtypes';
import type { Definition } from '../definition';
import type { Use } from '../operator';
import { constant } from '../trace/param';
import type { Condition, Expr } from '../trace/types';
import type { Fields } from '../types';
import { type Column, type PivotLayout, pivotSums, type Product, type State } from './pivots';
import { bitsOfFloat, fillsRange, isInfiniteOrNaN } from './scaling';
import { countType, definition, type Float, type Floats } from './support';
import { unitsOf } from './units';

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
interface Method extends Floats, Pick<PivotLayout, 'hasUnits' | 'choosesAt'> {
  readonly count: Float;
  /** It has no units, though it may need them, and gives up where it does. */
  readonly givesUp?: boolean;
  readonly isTwin?: boolean;
  /** If set, it has an `extend`. */
  readonly anchorItems?: number | undefined;
}

/** A NaN where the condition holds, by one instruction on a CPU. */
function spoilt(x: Expr, condition: Condition): Expr {
  const bits = bitsOfFloat(x);
  return bits.bitOr(condition.select(constant(bits.type, -1) as Expr, 0)).reinterpret(x.type as Float);
}

function sumsAboutPivots(spread: Spread, method: Method, hasty?: Definition): Definition {
  const { name, input, products, tooFew } = spread;
  const { float, hasUnits } = method;
  const dtypes = typeof input === 'string' ? { a: input } : input;
  const columns = Object.keys(dtypes) as Column[];
  const pivotType = isBigInteger(dtypes.a) ? dtypes.a : float;
  const { fields, append, extend, combine } = pivotSums({ ...method, columns, products, pivotType });
  const units = unitsOf(float);
  // A compiler drops the adding of this zero.
  const itemZero = method.isTwin ? -0 : 0;
  // A scan tells the identity by its bits, and adding to -0 may change them.
  const zero = method.givesUp ? -0 : 0;

  function lift(item: unknown): Record<string, Expr | number> {
    const ofColumn = (column: Column): [Expr, number, Expr | undefined] => {
      const x = (typeof input === 'string' ? (item as Expr) : (item as State)[column]!).to(pivotType) as Expr;
      const isTiny = method.givesUp && x.abs().lt(LEAST_PLAIN_ITEM[float]).and(x.ne(0));
      return [isTiny ? spoilt(x, isTiny) : x, itemZero, hasUnits ? units.of(x) : undefined];
    };
    return fields<Expr | number>(1, ofColumn, () => itemZero);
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
    append,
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
