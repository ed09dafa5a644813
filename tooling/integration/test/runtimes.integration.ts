// Every primitive, from the tarballs, on each runtime that is no browser.
import { createSyncContext } from '@upsweep/cpu/sync';
import { beforeAll, expect, it } from 'vitest';
import { callsOn } from '../app/smoke.js';
import { copyInto, projectWith, run, SHARD } from './support/project';

let project;

beforeAll(async () => {
  project = copyInto(await projectWith('core', 'cpu', 'webgpu', 'dawn', 'conformance'), 'app');
});

it('the smoke test leaves out no primitive', () => {
  const calls = callsOn(10);
  expect(Object.keys(createSyncContext()).filter((name) => !(name in calls))).toEqual(['info']);
});

// Deno has a WebGPU of its own, which compiles shaders as Firefox's does.
it.each([
  ['node20', 'cpu'],
  ['node24', 'cpu'],
  ['node24', 'webgpu'],
  ['bun', 'cpu'],
  ['deno run -A', 'cpu'],
  ['deno run -A', 'webgpu'],
])('%s, %s', async (runtime, backend) => {
  const report = await run(project, ...runtime.split(' '), 'main.js', backend, SHARD);
  expect(JSON.parse(report)).toEqual({ device: expect.any(String), failures: [] });
});
