// The cases for frames and records on a backend that binds few buffers, reads no strides and cannot rebind.
import { runConformance } from '@upsweep/conformance';
import { expect, test } from 'vitest';
import { reference } from './support/reference-backend';

test.each(['frames: ', 'fields: writes: one field'])('%s', async (filter) => {
  const plugin = reference({ maxBuffers: 4 });
  const { results } = await runConformance(plugin, { filter });
  expect(results.filter(({ passed }) => !passed)).toEqual([]);
  expect(plugin.stats.steps).toBe(0);
});
