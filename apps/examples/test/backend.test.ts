// The example backend registers by name and passes the published suite.
import { describeConformance } from '@upsweep/conformance';
import { createContext, ops, registerBackend } from '@upsweep/core';
import { afterAll, describe, expect, it } from 'vitest';
import plain from '../src/backend';

it('opens by its name', async () => {
  registerBackend(plain());
  const ctx = await createContext({ backend: 'plain' });
  expect(await ctx.scan(Int32Array.of(5, -2, 4), ops.sum())).toEqual(Int32Array.of(5, 3, 7));
  await ctx.dispose();
});

// It has no extension, so it gets the plans of the cpu backend's lowered run. The scheduled run takes every case.
const { UPSWEEP_CONFORMANCE: level, UPSWEEP_SHARD: shard = '1/4' } = process.env;
describeConformance({ describe, it, afterAll }, plain(), { level, shard });
