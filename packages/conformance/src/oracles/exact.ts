// Exact sums and correctly rounded conversions, in BigInt arithmetic.

export type Float = 'f32' | 'f64';

const FORMATS = {
  f32: { digits: 24, lowest: -149, round: Math.fround },
  f64: { digits: 53, lowest: -1074, round: (value: number) => value },
};

/** `whole * 2 ** exponent`, rounded once: to nearest, and ties to even. */
export function roundOnce(type: Float, whole: bigint, exponent = 0): number {
  if (whole < 0n) return -roundOnce(type, -whole, exponent);
  const { digits, lowest, round } = FORMATS[type];
  const excess = Math.max(0, whole.toString(2).length - digits, lowest - exponent);
  const unit = 1n << BigInt(excess);
  const [kept, twiceLost] = [whole / unit, 2n * (whole % unit)];
  const up = twiceLost > unit || (twiceLost === unit && kept % 2n === 1n);
  const scale = exponent + excess;
  // In two steps, because 2 ** scale alone may be out of range.
  return round(Number(up ? kept + 1n : kept) * 2 ** (scale >> 1) * 2 ** (scale - (scale >> 1)));
}

export function exactSum(type: Float, items: Iterable<number>): number {
  const view = new DataView(new ArrayBuffer(8));
  const byExponent = Array<bigint>(2047).fill(0n);
  let special = 0;
  for (const item of items) {
    if (!Number.isFinite(item)) {
      special += item;
      continue;
    }
    view.setFloat64(0, item);
    const exponent = (view.getUint32(0) >>> 20) & 0x7ff;
    const digits = ((view.getUint32(0) & 0xfffff) + (exponent ? 2 ** 20 : 0)) * 2 ** 32 + view.getUint32(4);
    byExponent[Math.max(0, exponent - 1)]! += BigInt(item < 0 ? -digits : digits);
  }
  if (special !== 0) return special;
  return roundOnce(
    type,
    byExponent.reduce((sum, part, shift) => sum + (part << BigInt(shift)), 0n),
    -1074,
  );
}
