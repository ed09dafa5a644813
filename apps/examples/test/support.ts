// Seeded data, plain loops, and a context for a file's tests.
import { type Context, createContext } from '@upsweep/core';
import type { BackendPlugin } from '@upsweep/core/backend';
import { afterAll, beforeAll, expect } from 'vitest';

/** Gives the context once the file's tests run. */
export function contextOn(backend: BackendPlugin): () => Context {
  let ctx: Context;
  beforeAll(async () => void (ctx = await createContext({ backend })));
  afterAll(() => ctx?.dispose());
  return () => ctx;
}

let seed = 1;

/** From `low` up to `high`. */
export function uniform(low: number, high: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return low + ((high - low) * seed) / 2_147_483_647;
}

export function noise<Items extends { length: number; [index: number]: number }>(
  items: Items,
  low: number,
  high: number,
): Items {
  for (let i = 0; i < items.length; i++) items[i] = uniform(low, high);
  return items;
}

export const times = <Item>(length: number, item: (i: number) => Item): Item[] =>
  Array.from({ length }, (_, i) => item(i));
export const sum = (items: Iterable<number>): number => [...items].reduce((total, item) => total + item, 0);
export const mean = (items: Iterable<number>): number => sum(items) / [...items].length;

export function variance(items: Iterable<number>, ddof = 0): number {
  const [all, centre] = [[...items], mean(items)];
  return sum(all.map((item) => (item - centre) ** 2)) / (all.length - ddof);
}

/** Item `i` and up to `window - 1` before it. */
export function trailing<Items extends { subarray(begin: number, end: number): Items }>(
  items: Items,
  i: number,
  window: number,
): Items {
  return items.subarray(Math.max(0, i + 1 - window), i + 1);
}

export function expectNear(got: ArrayLike<number>, want: ArrayLike<number>, bound: number): void {
  expect(got.length).toBe(want.length);
  const wrong = Array.from(want).findIndex(
    (item, i) => !Object.is(got[i], item) && !(Math.abs(got[i]! - item) <= bound),
  );
  expect(wrong, `got ${got[wrong]}, want ${want[wrong]}`).toBe(-1);
}
