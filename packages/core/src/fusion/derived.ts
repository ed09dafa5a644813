// Keeps the operators that are made from others, so that a warm call builds no IR.
import { LruCache } from '../base/cache';
import type { Layout } from '../base/fields';
import type { TracedOperator } from '../operators/definition';

const derived = new LruCache<string, TracedOperator>(512);

/** `key` must determine all that `build` gives, but for the names of the `result`, which never reach a kernel. */
export function cachedOperator(key: string, result: Layout, build: () => Omit<TracedOperator, 'key'>): TracedOperator {
  const named = result.names ? `${JSON.stringify(result.names)}${key}` : key;
  let traced = derived.get(named);
  if (!traced) derived.set(named, (traced = { ...build(), key }));
  return traced;
}
