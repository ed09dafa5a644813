// A real server on a free loopback port, and workers and callers as real processes.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { newFolder } from './results';

export const PASSWORD = 'open#sesame';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export async function kill(child) {
  if (child.exitCode === null && child.signalCode === null && child.kill('SIGKILL')) await once(child, 'exit');
}

export async function startValkey() {
  const [port, folder] = [await freePort(), newFolder()];
  const settings = { port, bind: '127.0.0.1', dir: folder, requirepass: PASSWORD, appendonly: 'yes', save: '' };
  let child;
  async function start() {
    child = spawn(
      'valkey-server',
      Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]),
    );
    let log = '';
    await new Promise((resolve, reject) => {
      child.stdout.on('data', (text) => (log += text).includes('Ready to accept') && resolve());
      child.on('error', reject).on('exit', () => reject(new Error(`valkey-server ended:\n${log}`)));
    });
  }
  await start();
  onTestFinished(() => kill(child));
  return {
    port,
    folder,
    connection: `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
    start,
    stop: () => kill(child),
  };
}

/** It runs on the built packages. `said` collects its messages. */
export async function startProcess({ connection, folder }, settings) {
  const script = fileURLToPath(new URL('process.mjs', import.meta.url));
  const child = fork(script, [JSON.stringify({ connection, folder, ...settings })], { execArgv: [] });
  onTestFinished(() => kill(child));
  const said = [];
  await new Promise((resolve, reject) => {
    child.on('message', (message) => (message === 'ready' ? resolve() : said.push(message)));
    child.on('exit', () => reject(new Error('The process ended before it was ready.')));
  });
  return Object.assign(child, { said });
}
