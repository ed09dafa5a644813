// The set-up for Next's standalone output that the manual gives.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { copyInto, newProject, projectWith, run } from './support/project';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

it('a standalone server, moved away from its project, has Dawn', async () => {
  const project = copyInto(await projectWith('core', 'webgpu', 'dawn', 'next@16', 'react', 'react-dom'), 'next');
  await run(project, 'npm', 'exec', '--no', '--', 'next', 'build');
  const deployed = join(newProject(), 'server');
  renameSync(join(project, '.next/standalone'), deployed);

  const port = await freePort();
  const env = { ...process.env, HOSTNAME: '127.0.0.1', PORT: String(port) };
  const server = spawn(process.execPath, ['server.js'], { cwd: deployed, env, stdio: ['ignore', 'ignore', 'inherit'] });
  onTestFinished(() => void server.kill());
  const post = () => fetch(`http://127.0.0.1:${port}/sum`, { method: 'POST', body: '[3, 1, 7]' });
  const response = await vi.waitFor(post, { timeout: 120_000, interval: 500 });
  expect(await response.text()).toBe('11');
});
