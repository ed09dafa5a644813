// The built executable on a WebGPU adapter, with peers in processes of their own.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { readResult } from '../src';
import { packageFile } from '../src/peers/setup';
import { folder } from './support';

it('checks a peer that is there, reports one that is missing, and exits', async () => {
  const json = join(folder, 'result.json');
  const flags = '--backend webgpu --size 5000 --rows compact,upload --times resident --peers webgpu-api,tfjs';
  await promisify(execFile)(process.execPath, [packageFile('dist', 'cli.js'), ...flags.split(' '), '--json', json], {
    env: { ...process.env, UPSWEEP_BENCH_PEERS: folder },
  });
  const { peers, measurements } = readResult(readFileSync(json, 'utf8'));
  expect(peers.find(({ name }) => name === 'tfjs')?.problem).toContain('--install-peers');
  expect(measurements).toMatchObject([
    { name: 'compact', checked: 'every result', copyBandwidth: expect.any(Number), peers: [] },
    { name: 'upload', checked: 'every result', peers: [{ name: 'webgpu-api', timing: {} }] },
  ]);
});
