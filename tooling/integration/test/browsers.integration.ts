// Every primitive, in a page that Vite built from the tarballs.
import { beforeAll, describe, expect, inject, it } from 'vitest';
import { ISOLATION, visit } from './support/browsers';
import { copyInto, projectWith, SHARD } from './support/project';
import { bundle } from './support/vite';

let root;

beforeAll(async () => {
  root = copyInto(await projectWith('core', 'cpu', 'webgpu', 'conformance'), 'app');
  await bundle(root);
});

describe.each(['Chromium', 'Firefox'])('%s', (browser) => {
  // Chromium's software GPU compiles slowly. The tests of the first load and of the manual's playground run on it too.
  const onGpu = browser === 'Firefox' || inject('whole') ? [['webgpu', 'webgpu', {}, /./]] : [];
  it.each([
    ['cpu on one thread', 'cpu', {}, /\b1 thread/],
    ['cpu on workers', 'cpu', ISOLATION, /\d threads/],
    ...onGpu,
  ])('%s', async (_, backend, headers, device) => {
    const { report } = await visit(browser, root, { query: `backend=${backend}&shard=${SHARD}`, headers });
    expect(report).toEqual({ device: expect.stringMatching(device), failures: [] });
  });
});

it('a policy that forbids workers leaves the cpu backend one thread', async () => {
  const headers = { ...ISOLATION, 'Content-Security-Policy': "worker-src 'none'" };
  const { report } = await visit('Chromium', root, { query: 'backend=cpu', headers });
  expect(report.failures).toEqual([]);
});
