// Seeded data and comparison for this package's tests.
import { defineOperator } from '@upsweep/core';
import { expect } from 'vitest';

/** A fixed pseudo-random `u32` for each number. */
function scramble(i: number): number {
  let h = Math.imul(i + 1, 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 16), 0x297a2d39);
  return (h ^ (h >>> 15)) >>> 0;
}

export function randomWords(length: number): Uint32Array<ArrayBuffer> {
  return new Uint32Array(length).map((_, i) => scramble(i));
}

export function randomFloats(length: number): Float32Array<ArrayBuffer> {
  return new Float32Array(length).map((_, i) => scramble(i) / 2 ** 32 - 0.4);
}

/** Like `toEqual`, but quick on long arrays, and it names the first difference. */
export function expectItems(got: ArrayLike<unknown>, want: ArrayLike<unknown>, what = ''): void {
  expect(got.length, `${what} length`).toBe(want.length);
  let i = 0;
  while (i < want.length - 1 && Object.is(got[i], want[i])) i++;
  expect(got[i], `${what} at ${i}`).toBe(want[i]);
}

export const integerHash = defineOperator({
  name: 'integerHash',
  input: 'u32',
  state: { scale: 'u32', hash: 'u32' },
  identity: { scale: 1, hash: 0 },
  lift: (x, index) => ({ scale: 31, hash: x.add(index) }),
  combine: (l, r) => ({ scale: l.scale.mul(r.scale), hash: l.hash.mul(r.scale).add(r.hash) }),
  finish: (s) => s.hash,
});

/** The `integerHash` of one more item. */
export const extend = (hash: number, item: number, index: number): number => (Math.imul(hash, 31) + item + index) >>> 0;
