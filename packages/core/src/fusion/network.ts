// A sorting network, for the few items that one thread can hold.
import * as t from '../ir/term';

/** Batcher's merge exchange. What a kernel does not use of the result costs it nothing. */
export function sortedTerms(keys: readonly t.Term[]): t.Term[] {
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
