// Checks sums of any data by the rules for numbers: integers are exact, and floats are accurate while nothing overflows.
import { type DType, type HostArray, hostArray, isFloat, sumTolerance } from '../../base/dtypes';

const RANGES = {
  f32: { largest: 2 ** 127, smallestNormal: 2 ** -126 },
  f64: { largest: 2 ** 1023, smallestNormal: 2 ** -1022 },
};

function wrong(index: number, actual: unknown, expected: unknown): Error {
  return new Error(`Wrong result: the sum up to item ${index} is ${actual}, and a plain loop gives ${expected}.`);
}

/** Throws unless `sums[k]` is the sum of the items up to `first + k`. A `first` of -1 asks for the sum of none. */
export function checkPrefixSums(values: HostArray, dtype: DType, sums: HostArray, first: number): void {
  if (first + sums.length !== values.length) throw new Error(`Wrong result: it has ${sums.length} items.`);
  if (first < 0 && Number(sums[0]) !== 0) throw wrong(first, sums[0], 0);
  if (isFloat(dtype)) return checkFloats(values as Float64Array, dtype as 'f32' | 'f64', sums as Float64Array, first);

  const total = hostArray(dtype, 1) as Int32Array;
  for (let i = 0; i < values.length; i++) {
    total[0]! += values[i] as number;
    if (i >= first && sums[i - first] !== total[0]) throw wrong(i, sums[i - first], total[0]);
  }
}

function checkFloats(values: Float64Array, dtype: 'f32' | 'f64', sums: Float64Array, first: number): void {
  const { largest, smallestNormal } = RANGES[dtype];
  const tolerance = values instanceof Float32Array || values instanceof Float64Array ? sumTolerance(dtype) : 2 ** -52;
  // Neumaier's sum of the finite items, apart from the sum of the others.
  let [total, lost, magnitude, special] = [0, 0, 0, 0];
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    if (Number.isFinite(value)) {
      const next = total + value;
      lost += Math.abs(total) >= Math.abs(value) ? total - next + value : value - next + total;
      total = next;
      magnitude += Math.abs(value);
    } else {
      special += value;
    }
    // Once a partial sum may overflow, only NaN is still promised.
    if (i < first || (magnitude >= largest && !Number.isNaN(special))) continue;
    const actual = sums[i - first]!;
    const slack = tolerance * magnitude + (i + 1) * smallestNormal;
    const right = special === 0 ? Math.abs(actual - (total + lost)) <= slack : Object.is(actual, special);
    if (!right) throw wrong(i, actual, special === 0 ? total + lost : special);
  }
}
