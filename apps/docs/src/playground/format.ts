// Numbers as the playground shows them.

export const formatCount = (count: number): string => count.toLocaleString('en-US');

/** Rounded, for axes and times. Results go through `formatWhole`. */
export function formatRough(value: number, digits = 4): string {
  const plain = value === 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e12);
  return value.toLocaleString('en-US', {
    maximumSignificantDigits: digits,
    notation: plain ? 'standard' : 'scientific',
  });
}

/** Every digit that tells the number from its neighbours. */
export function formatWhole(value: number): string {
  const text = String(value);
  return text.includes('e') ? text : text.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** The shortest decimal that is stored as this `f32`: 0.1, and not 0.10000000149. Whole numbers stay as they are. */
export function shortestF32(value: number): number {
  if (!Number.isFinite(value) || Number.isSafeInteger(value)) return value;
  for (let digits = 6; ; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
}
