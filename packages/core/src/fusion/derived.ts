// Keeps the operators that are made from others, so that a warm call builds no IR.
import { LruCache } from '../base/cache';
import type { TracedOperator } from '../operators/definition';

const derived = new LruCache<string, TracedOperator>(512);

/** `key` must determine all that `build` gives. */
export function cachedOperator(key: string, build: () => Omit<TracedOperator, 'key'>): TracedOperator {
  let traced = derived.get(key);
  if (!traced) derived.set(key, (traced = { ...build(), key }));
  return traced;
}
