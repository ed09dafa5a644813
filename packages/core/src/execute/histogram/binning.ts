// Finds an item's bin by exact comparison. Each edge becomes a threshold: the least value of the item's type that is
// not below it. Arithmetic only guesses the nearest edge, and a comparison with its threshold decides.
import { isBigInteger, isFloat, rangeOf } from '../../base/dtypes';
import { countWhile, searchSteps } from '../../fusion/search';
import { unsignedBits } from '../../ir/bits';
import * as t from '../../ir/term';
import type { NumberType } from '../../ir/types';
import { type Column, hostColumn, newHostArray, slice } from '../column';
import type { Scope } from '../pass';
import { roundedDown, roundedUp } from './edges';

type Value = number | bigint;
type Name = 'least' | 'greatest' | 'lastBin' | 'step' | 'low' | 'scale';

interface Binning {
  /** It determines `binOf`. */
  readonly name: string;
  readonly numbers: Record<Name, Value>;
  /** On the host. The pass's one table, if it needs any. */
  readonly thresholds: Column | undefined;
  binOf(x: t.Term, scope: Scope<Name>): { bin: t.Term; inside: t.Term };
}

/** Integers may come out beyond their type's range. */
function rounded(edge: number, type: NumberType, up: boolean): Value {
  if (isFloat(type)) return (up ? roundedUp : roundedDown)(edge, type);
  const whole = up ? Math.ceil(edge) : Math.floor(edge);
  return isBigInteger(type) && Number.isFinite(whole) ? BigInt(whole) : whole;
}

/** For the bins that some value of the type reaches. */
function thresholdsOf(edges: Float64Array, type: NumberType): [items: ArrayLike<Value>, column: Column] {
  const [lowest, highest] = rangeOf(type);
  const items: Record<number, Value> & ArrayBufferView & ArrayLike<Value> = newHostArray(type, edges.length - 1);
  let count = 0;
  for (; count < items.length; count++) {
    const threshold = rounded(edges[count]!, type, true);
    if (threshold > highest) break;
    items[count] = threshold < lowest ? lowest : threshold;
  }
  return [items, slice(hostColumn(items, type), 0, count)];
}

const PRECISIONS = [
  { type: 'f32', epsilon: 2 ** -23, safe: 2 ** 100 },
  { type: 'f64', epsilon: 2 ** -52, safe: 2 ** 900 },
] as const;

/** The cheapest float in which a guess is off by less than half a bin, however a compiler groups its operations. */
function guessType(edges: Float64Array, scale: number): 'f32' | 'f64' | undefined {
  const low = edges[0]!;
  if (!edges.every((edge, k) => Math.abs((edge - low) * scale - k) < 1 / 8)) return undefined;
  const size = Math.max(-low, edges.at(-1)!);
  return PRECISIONS.find(({ epsilon, safe }) => size * scale * epsilon < 1 / 32 && size < safe && scale < safe)?.type;
}

/** The distance between thresholds, if `least + k * step` gives each of them with no rounding. */
function exactStep(thresholds: ArrayLike<Value>, count: number, type: NumberType): Value | undefined {
  const [least, next] = [thresholds[0], thresholds[Math.min(count - 1, 1)]] as [number, number];
  const step = next - least;
  for (let k = 0, expected = least; k < count; k++, expected += step) if (thresholds[k] !== expected) return undefined;
  if (!isFloat(type) || !step) return step;
  const first = least / step;
  const isExact =
    step === 2 ** Math.round(Math.log2(step)) && Number.isInteger(first) && Math.abs(first) + count < 2 ** 24;
  return isExact ? step : undefined;
}

/**
 * The whole number nearest to a guess, give or take an eighth. Adding a large number leaves it in the low bits of the
 * sum, above three bits of fraction. That costs a GPU far less than a conversion.
 */
function nearestTo(place: t.Term): t.Term {
  const [word, wholeBits] = place.type === 'f32' ? (['u32', 20] as const) : (['u64', 49] as const);
  const eighths = t.convert(t.bitcast(t.add(place, 2 ** wholeBits + 0.5), word), 'u32');
  return t.and(t.shr(eighths, 3), 2 ** Math.min(wholeBits, 29) - 1);
}

/** Likewise the other way, for a number below 2^20. */
function smallToF32(whole: t.Term): t.Term {
  return t.sub(t.bitcast(t.or(whole, 0x4b00_0000), 'f32'), 2 ** 23);
}

export function binning(edges: Float64Array, type: NumberType): Binning {
  const [lowest, highest] = rangeOf(type);
  const [thresholds, table] = thresholdsOf(edges, type);
  const top = rounded(edges.at(-1)!, type, false);
  const isEmpty = !table.length || top < lowest;
  const scale = (edges.length - 1) / (edges.at(-1)! - edges[0]!);
  const guess = guessType(edges, scale);
  const step = guess && !isEmpty ? exactStep(thresholds, table.length, type) : undefined;
  const steps = guess ? 0 : searchSteps(table.length);

  return {
    name: `bins ${guess} ${steps}`,
    numbers: {
      least: unsignedBits(type, isEmpty ? highest : thresholds[0]!),
      greatest: unsignedBits(type, isEmpty ? lowest : top > highest ? highest : top),
      lastBin: Math.max(table.length - 1, 0),
      step: unsignedBits(type, step ?? lowest),
      low: unsignedBits(guess ?? 'f32', edges[0]!),
      scale: unsignedBits(guess ?? 'f32', scale),
    },
    thresholds: step === undefined ? table : undefined,
    binOf(x, { numbers, tables: [stored] }) {
      const [least, greatest, step] = [numbers.least, numbers.greatest, numbers.step].map((n) => t.bitcast(n, type));
      const asItem = (k: t.Term): t.Term => (type === 'f32' && guess === 'f32' ? smallToF32(k) : t.convert(k, type));
      const thresholdOf = stored ?? ((k: t.Term): t.Term => t.add(least!, t.mul(asItem(k), step!)));
      const inside = t.and(t.ge(x, least!), t.le(x, greatest!));
      if (!guess) {
        const reached = countWhile(steps, (k) => t.le(thresholdOf(t.add(k, 1)), x));
        return { bin: t.min(reached, numbers.lastBin), inside };
      }
      const place = t.mul(t.sub(t.convert(x, guess), t.bitcast(numbers.low, guess)), t.bitcast(numbers.scale, guess));
      const nearest = t.min(nearestTo(place), numbers.lastBin);
      return { bin: t.sub(nearest, t.flag(t.lt(x, thresholdOf(nearest)))), inside };
    },
  };
}
