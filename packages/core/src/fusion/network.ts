// A sorting network, for the few items that one thread can hold.
import * as t from '../ir/term';

/** Batcher's merge exchange. What a kernel does not use of the result costs it nothing. */
function sortedTerms(keys: readonly t.Term[]): t.Term[] {
  const sorted = [...keys];
  const top = 2 ** Math.ceil(Math.log2(keys.length) - 1);
  for (let bit = top; bit >= 1; bit /= 2) {
    for (let reach = 2 * top; reach > bit; reach /= 2) {
      const [distance, side] = reach === 2 * top ? [bit, 0] : [reach - bit, bit];
      for (let at = 0; at + distance < sorted.length; at++) {
        if ((at & bit) !== side) continue;
        const [left, right] = [sorted[at]!, sorted[at + distance]!];
        [sorted[at], sorted[at + distance]] = [t.min(left, right), t.max(left, right)];
      }
    }
  }
  return sorted;
}

function inserted(sorted: readonly t.Term[], key: t.Term): t.Term[] {
  const capped = [...sorted.map((other) => t.min(other, key)), key];
  return capped.map((low, at) => (at ? t.max(sorted[at - 1]!, low) : low));
}

/**
 * Each window of `size` neighbouring keys, sorted. What windows share is sorted once, and each half of them then takes
 * in what only it has. There are at most `size` windows.
 */
export function sortedWindows(keys: readonly t.Term[], size: number): t.Term[][] {
  const split = (shared: t.Term[], from: number, to: number): t.Term[][] => {
    if (to - from === 1) return [shared];
    const middle = (from + to) >> 1;
    return [
      ...split(keys.slice(middle - 1, to - 1).reduce(inserted, shared), from, middle),
      ...split(keys.slice(from + size, middle + size).reduce(inserted, shared), middle, to),
    ];
  };
  const count = keys.length - size + 1;
  return split(sortedTerms(keys.slice(count - 1, size)), 0, count);
}
