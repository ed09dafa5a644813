// Builds the site, serves it on localhost, and opens it in Chromium.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { type Browser, chromium, type Page } from 'playwright-core';
import sirv from 'sirv';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const BUILT = join(ROOT, 'dist');

const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Routing requests through Playwright would stop them too, but turns the browser's caches off.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
];
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

export interface Site {
  readonly origin: string;
  close(): void;
}

export async function buildSite(): Promise<void> {
  // Under the test runner's NODE_ENV, Vite would make a development build.
  await promisify(execFile)('npm', ['run', 'build'], { cwd: ROOT, env: { ...process.env, NODE_ENV: 'production' } });
}

export async function serveSite({ isolated }: { isolated: boolean }): Promise<Site> {
  const files = sirv(BUILT, { maxAge: 3600 });
  const server = createServer((request, response) => {
    if (isolated) response.setHeaders(new Map(Object.entries(ISOLATION)));
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => void server.close() };
}

export function launchChromium(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Chromium was not found. Put it on the PATH, or name it in CHROMIUM_PATH.');
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Adds to `problems` each console error, failed request and request to another host, which the browser stops. */
export async function watchedPage(browser: Browser, { origin }: Site, problems: string[]): Promise<Page> {
  const context = await browser.newContext({ baseURL: origin });
  context.setDefaultTimeout(120_000);
  context.on(
    'request',
    (request) => new URL(request.url()).origin !== origin && problems.push(`A request to ${request.url()}`),
  );
  context.on('response', (response) => response.status() >= 400 && problems.push(`Missing: ${response.url()}`));
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  context.on('weberror', (error) => problems.push(error.error().message));
  return context.newPage();
}
