// An app that has preloaded must never need the network again.
import { createContext } from '@upsweep/core';
import type { Lazy } from '@upsweep/core/backend';
import { expect, it, vi } from 'vitest';
import { cpu } from '../src';

const parts = vi.hoisted(() => new Map<string, Lazy<unknown>>());

vi.mock('@upsweep/core/backend', async (original) => {
  const core = await original<typeof import('@upsweep/core/backend')>();
  const lazy = (load: () => Promise<unknown>) => parts.set(String(load), core.lazy(load)).get(String(load));
  return { ...core, lazy };
});

it('leaves no part to load', async () => {
  const ctx = await createContext({ backend: cpu() });
  await ctx.preload();
  await ctx.dispose();
  expect(parts.size).toBeGreaterThan(10);
  const missing = [...parts].filter(([, part]) => part() instanceof Promise).map(([source]) => source);
  expect(missing).toEqual([]);
});
