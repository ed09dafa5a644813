// Conformance in a page that Vite built from the tarballs.
import { copyFileSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, inject, it, onTestFinished } from 'vitest';
import { projectWith } from './support/project';
import { bundle } from './support/vite';

const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

let root;
let browser;

beforeAll(async () => {
  root = await projectWith(inject('outside'), 'core', 'cpu', 'webgpu', 'conformance');
  copyFileSync(new URL('../page/index.html', import.meta.url), join(root, 'index.html'));
  const { chunks } = await bundle(root);
  expect(chunks.flatMap(({ moduleIds }) => moduleIds)).toContainEqual(
    expect.stringMatching(/webgpu.dist.index\.js$/),
  );
  const executablePath =
    process.env.CHROMIUM_PATH ??
    process.env.PATH.split(delimiter)
      .map((folder) => join(folder, 'chromium'))
      .find(existsSync);
  const env = { ...process.env, VK_ICD_FILENAMES: undefined };
  browser = await chromium.launch({
    executablePath,
    env,
    args: [...OFFLINE, '--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'],
  });
});

afterAll(() => browser?.close());

it.each([
  ['cpu on one thread', 'cpu', false],
  ['cpu on workers', 'cpu', true],
  ['webgpu', 'webgpu', false],
])('%s', async (_, backend, isolated) => {
  const server = await preview({
    root,
    configFile: false,
    preview: { host: '127.0.0.1', port: 0, headers: isolated ? ISOLATION : {} },
  });
  const page = await browser.newPage();
  onTestFinished(() => page.close().then(() => server.close()));
  const errors = [];
  let workers = 0;
  page.on('pageerror', (error) => errors.push(error.message)).on('worker', () => workers++);
  await page.goto(server.resolvedUrls.local[0]);

  const { results, passed } = await page.evaluate(
    ([name, level]) => globalThis.conform(name, level),
    [backend, process.env.UPSWEEP_CONFORMANCE],
  );
  expect(results.filter((result) => !result.passed)).toEqual([]);
  expect(passed).toBeGreaterThan(0);
  expect(errors).toEqual([]);
  expect(workers > 0).toBe(isolated);
});
