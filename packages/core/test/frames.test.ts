// The cases for frames and records on a backend that binds few buffers, reads no strides and cannot rebind.
import { runConformance } from '@upsweep/conformance';
import { expect, test } from 'vitest';
import { reference } from './support/reference-backend';

test.each([
  ['frames: ', 4],
  ['frames: calls take more', 15],
  ['fields: writes: one field', 4],
])('%s, in %i buffers', async (filter, maxBuffers) => {
  const plugin = reference({ maxBuffers });
  const { results } = await runConformance(plugin, { filter });
  expect(results.filter(({ passed }) => !passed)).toEqual([]);
  expect(plugin.stats.steps).toBe(0);
});
