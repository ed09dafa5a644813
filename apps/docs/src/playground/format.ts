// Numbers as the playground shows them.

export const formatCount = (count: number): string => count.toLocaleString('en-US');

export function formatValue(value: number, digits = 4): string {
  const plain = value === 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e12);
  return value.toLocaleString('en-US', {
    maximumSignificantDigits: digits,
    notation: plain ? 'standard' : 'scientific',
  });
}
