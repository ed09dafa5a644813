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

const { UPSWEEP_CONFORMANCE: level, UPSWEEP_SHARD: shard } = process.env;
describeConformance({ describe, it, afterAll }, plain(), { level, shard });
