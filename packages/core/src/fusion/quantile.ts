// The arithmetic of quantiles: items as unsigned keys, and the two places that a rank lies between.
import { bitsOf, type DType, isFloat, rangeOf, widened } from '../base/dtypes';
import type { FoldKernel, Quantile } from '../contract/plan';
import { buildFn, inline } from '../ir/build';
import * as t from '../ir/term';
import type { Fn } from '../ir/types';
import { bitsOfRank, rankOfBits, type Word, wordFor } from './ranks';

/** The rank of -Infinity, and how far that of +Infinity lies above it. */
const FLOAT_RANKS = {
  f32: { lowest: 0x007f_ffff, span: 0xff00_0001 },
  f64: { lowest: 0x000f_ffff_ffff_ffffn, span: 0xffe0_0000_0000_0001n },
};

const ranksOf = (float: DType): { lowest: number | bigint; span: number | bigint } => FLOAT_RANKS[float as 'f32'];

/** Keys rise with the values from 0, with -0 below 0 and every NaN above +Infinity. */
function keyOfValue(dtype: DType, value: t.Term): t.Term {
  const word = wordFor(bitsOf(dtype));
  if (!isFloat(dtype)) return t.bitcast(t.sub(value, rangeOf(dtype)[0]), word);
  return t.sub(rankOfBits(dtype, t.bitcast(value, word)), ranksOf(dtype).lowest);
}

export function valueOfKey(dtype: DType, key: t.Term): t.Term {
  if (!isFloat(dtype)) return t.add(t.bitcast(key, widened(dtype)), rangeOf(dtype)[0]);
  return t.bitcast(bitsOfRank(dtype, t.add(key, ranksOf(dtype).lowest)), widened(dtype));
}

function greatestKeyOf(dtype: DType): number | bigint {
  const width = bitsOf(dtype);
  if (isFloat(dtype)) return ranksOf(dtype).span;
  return width > 32 ? 2n ** 64n - 1n : 2 ** width - 1;
}

/** `share` is `q` as an `f64` term. The median does without it, since some devices emulate `f64`. */
function placesAmong(
  { q, method }: Quantile,
  count: t.Term,
  share: t.Term,
): Record<'low' | 'high' | 'fraction', t.Term> {
  const last = t.sub(t.max(count, 1), 1);
  const rank = t.mul(t.convert(last, 'f64'), share);
  const whole = q === 0.5 ? t.shr(last, 1) : t.convert(rank, 'u32');
  const fraction = t.sub(rank, t.convert(whole, 'f64'));
  const isBetween = q === 0.5 ? t.and(last, 1) : t.flag(t.gt(fraction, 0));
  const isHalfway = q === 0.5 ? isBetween : t.flag(t.eq(fraction, 0.5));
  const toEven = t.and(isHalfway, whole);
  const roundsUp = q === 0.5 ? toEven : t.or(toEven, t.flag(t.gt(fraction, 0.5)));
  const high = t.add(whole, method === 'nearest' ? roundsUp : isBetween);
  if (method === 'lower') return { low: whole, high: whole, fraction };
  return { low: method === 'higher' || method === 'nearest' ? high : whole, high, fraction };
}

/** A quantile's kernel as selection sees it. Items become unsigned keys, which rise with their values. */
export interface QuantileFunctions {
  /** Equal keys mean equal functions. Unlike the kernel's own, it is the same for every `q` but 0.5. */
  readonly key: string;
  readonly word: Word;
  /** How many low bits of a key are used. */
  readonly bits: number;
  /** That of the greatest value, and of every absent item. Only a NaN has a greater one. */
  readonly greatestKey: number | bigint;
  /** Whether an item may be absent. */
  readonly hasGaps: boolean;
  /** Whether an item may be NaN. */
  readonly spreadsNaN: boolean;
  /** (one value for each input column) => its key, and 1 if it is present or else 0. It may read `index`. */
  readonly lift: Fn;
  /** (how many items are present, `q` as `f64`) => two places in their sorted order: the same, or neighbours. */
  readonly places: Fn;
  /** (that count, the keys at those places, a `u32` that is not 0 if any item is NaN, `q`) => as an operator's `finish`. */
  readonly finish: Fn;
}

const known = new WeakMap<FoldKernel, QuantileFunctions>();

function buildFunctions({ operator, quantile, inputs }: FoldKernel): QuantileFunctions {
  const { dtype, skipsNaN } = quantile!;
  const [bits, spreadsNaN] = [bitsOf(dtype), isFloat(dtype) && !skipsNaN];
  const word = wordFor(bits);
  const lift = buildFn(operator.lift.inputs, (loaded) => {
    const [present, value] = inline(operator.lift, loaded);
    return [keyOfValue(dtype, value!), present!];
  });
  const places = buildFn(['u32', 'f64'], ([count, share]) => {
    const { low, high } = placesAmong(quantile!, count!, share!);
    return [low, high];
  });
  const finish = buildFn(['u32', word, word, 'u32', 'f64'], ([count, low, high, nans, share]) => {
    const values = [low!, high!]
      .map((key) => valueOfKey(dtype, key))
      .map((value) => (spreadsNaN ? t.select(t.eq(nans!, 0), value, NaN) : value));
    return inline(operator.finish, [count!, ...values, placesAmong(quantile!, count!, share!).fraction]);
  });
  const key = `quantile of ${dtype} (${inputs}) ${lift.key}|${places.key}|${finish.key}`;
  const hasGaps = lift.nodes[lift.outputs[1]!]!.op !== 'const';
  return { key, word, bits, greatestKey: greatestKeyOf(dtype), hasGaps, spreadsNaN, lift, places, finish };
}

/** For a kernel that has a `quantile`. */
export function quantileFunctions(kernel: FoldKernel): QuantileFunctions {
  if (!known.has(kernel)) known.set(kernel, buildFunctions(kernel));
  return known.get(kernel)!;
}
