// How the built package behaves as part of a process.
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, realpath, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const opening = (options = '') => `const { createContext, ops } = await import('@upsweep/core');
  const { webgpu } = await import('@upsweep/webgpu');
  const ctx = await createContext({ backend: webgpu(${options}) });`;
const OPEN = opening();
const inWorker = (script: string) => `import { Worker } from 'node:worker_threads';
  new Worker(${JSON.stringify(script)}, { eval: true, execArgv: [] });`;
// Large enough to go through the mapped buffers, which stay mapped afterwards.
const SUM = 'await ctx.reduce(new Int32Array(100_000).fill(2), ops.sum())';

/** What a script prints. It rejects unless the script exits with 0 by itself. */
async function run(script: string, env = {}): Promise<string> {
  const options = { cwd: PACKAGE, env: { ...process.env, ...env }, timeout: 120_000 };
  return (await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], options)).stdout.trim();
}

it.each(['', 'await ctx.dispose();'])('exits by itself after "%s"', async (ending) => {
  expect(await run(`${OPEN} console.log(${SUM}); ${ending}`)).toBe('200000');
});

it('does not poll while idle', async () => {
  // Dawn polls by `setImmediate` for as long as any of its promises is pending.
  const script = `${OPEN} ${SUM}; await ctx.sync();
    await new Promise((resolve) => setTimeout(resolve, 50));
    console.log(process.getActiveResourcesInfo().includes('Immediate'));`;
  expect(await run(script)).toBe('false');
});

it.each(['', 'await ctx.dispose();'])('works in a worker thread that ends after "%s"', async (ending) => {
  const worker = `(async () => { ${opening('{ allowWorkerThread: true }')} console.log(${SUM}); ${ending} })();`;
  expect(await run(inWorker(worker))).toBe('200000');
});

it('runs bundled into one file, with Dawn installed beside it', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'upsweep-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const outfile = join(folder, 'app.mjs');
  const stdin = { contents: `${OPEN} console.log(${SUM});`, resolveDir: PACKAGE };
  // The workspace's tsconfig would lead to the sources.
  await build({
    stdin,
    outfile,
    bundle: true,
    logLevel: 'error',
    minify: true,
    platform: 'node',
    format: 'esm',
    tsconfigRaw: {},
  });
  const start = `await import('${pathToFileURL(outfile).href}')`;
  expect(await run(`${start}.catch((error) => console.log(error.message));`)).toMatch(
    /not installed.*npm install webgpu/s,
  );
  await mkdir(join(folder, 'node_modules'));
  await symlink(await realpath(join(PACKAGE, 'node_modules/webgpu')), join(folder, 'node_modules/webgpu'), 'junction');
  expect(await run(start)).toBe('200000');
});

it('gives the cause when Dawn is there but does not load', async () => {
  const script = `process.dlopen = () => { throw new Error("version 'GLIBC_2.34' not found"); };
    try { ${OPEN} } catch (error) { console.log(error.code, error.message); }`;
  const printed = await run(script);
  expect(printed).toMatch(/^backend-unavailable .*is installed.*GLIBC_2.34' not found.*macOS 15/s);
  expect(printed).not.toMatch(/npm install/);
});

it('refuses a worker thread that has not asked, and says why', async () => {
  const worker = `(async () => { ${OPEN} })().catch((error) => console.log(error.code, error.message));`;
  expect(await run(inWorker(worker))).toMatch(/^backend-unavailable .*aborts the whole process.*allowWorkerThread/s);
});
