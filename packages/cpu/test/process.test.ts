// Whole processes that use the backend from one minified file.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { afterAll, expect, it } from 'vitest';
import { packageBuild } from '../../../tooling/build/tsup';

const folder = await mkdtemp(join(tmpdir(), 'upsweep-cpu-'));
afterAll(() => rm(folder, { recursive: true }));

async function bundle(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `export * from '../../core/src'; export * from '../src/${entry}'; export * from '../src/tuning';`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    plugins: packageBuild({}).esbuildPlugins as Plugin[],
    ...{ bundle: true, minify: true, keepNames: true, format: 'esm', ...options },
    write: false,
  });
  return outputFiles[0]!.text;
}

const library = join(folder, 'upsweep.mjs');
await writeFile(library, await bundle('index', { platform: 'node' }));

const PRELUDE = `
  import { cpu, createContext, ops, PACE } from '${pathToFileURL(library).href}';
  PACE.startWork = 0;
  const open = (threads) => createContext({ backend: cpu({ threads }) });
  const countOnWorkers = async (ctx) => ctx.reduce(await ctx.upload(new Uint8Array(4e6).fill(1)), ops.sum());
`;

async function runScript(script: string, flags: string[] = []): Promise<string> {
  const args = [...flags, '--input-type=module', '-e', PRELUDE + script];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { timeout: 120_000 });
  return (stdout + stderr).trim();
}

it.each(['', 'await ctx.dispose();'])('prints its answer and exits, ending in "%s"', async (ending) => {
  expect(await runScript(`const ctx = await open(2); console.log(String(await countOnWorkers(ctx))); ${ending}`)).toBe(
    '4000000',
  );
});

it('stays alive for a call that nobody awaits', async () => {
  expect(await runScript('open(2).then(countOnWorkers).then(String).then(console.log);')).toBe('4000000');
});

it('runs inside a worker thread', async () => {
  const inner = join(folder, 'inner.mjs');
  await writeFile(inner, `${PRELUDE} console.log(String(await countOnWorkers(await open(2))));`);
  const script = `new (await import('node:worker_threads')).Worker(${JSON.stringify(inner)}, { execArgv: [] });`;
  expect(await runScript(script)).toBe('4000000');
});

it('leaves its workers idle between calls', async () => {
  const script = `
    const workers = [];
    process.on('worker', (worker) => workers.push(worker));
    const ctx = await open(2);
    await countOnWorkers(ctx);
    const active = async () => {
      await new Promise((resolve) => setTimeout(resolve, 200));
      return workers.map((worker) => Math.round(worker.performance.eventLoopUtilization().active)).join();
    };
    let attempts = 20;
    while (attempts && (await active()) !== (await active())) attempts--;
    console.log(workers.length + ' idle: ' + (attempts > 0));`;
  expect(await runScript(script)).toBe('2 idle: true');
});

it('opens and disposes of many contexts', async () => {
  const script = `
    let total = 0;
    for (let i = 0; i < 300; i++) {
      const ctx = await open(2);
      total += await ctx.reduce(await ctx.upload(Uint8Array.of(1)), ops.sum());
      total += await ctx.reduce(Uint8Array.of(1), ops.sum());
      if (i % 100 === 0) await countOnWorkers(ctx);
      await ctx.dispose();
    }
    console.log(String(total));`;
  expect(await runScript(script)).toBe('600');
});

it('stops the workers of a context that was dropped', async () => {
  const script = `
    let running = 0;
    process.on('worker', (worker) => (running++, worker.on('exit', () => running--)));
    await open(2).then(countOnWorkers);
    for (let attempt = 0; running && attempt < 200; attempt++) {
      gc();
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    console.log(String(running));`;
  expect(await runScript(script, ['--expose-gc'])).toBe('0');
});

it('frees results and steps that nobody can reach', async () => {
  const script = `
    const backend = await cpu({ threads: 1 }).open();
    const ctx = await createContext({ backend: { name: 'watched', open: async () => backend } });
    const x = await ctx.alloc('f32', 1 << 16);
    for (let call = 0; call < 20; call++) await ctx.scan(x, ops.sum());
    for (let call = 0; call < 5; call++) await ctx.prepare('sort', x, { out: x });
    const { run } = await ctx.prepare('scan', x, ops.sum(), { out: x });
    for (let attempt = 0; backend.heldBytes > 8 * x.length && attempt < 200; attempt++) {
      gc();
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    run();
    console.log(String(backend.heldBytes <= 8 * x.length), String((await x.read()).length));`;
  expect(await runScript(script, ['--expose-gc'])).toBe('true 65536');
});

it('says what is missing where there is no WebAssembly', async () => {
  const script = 'delete globalThis.WebAssembly; await open(1).catch((error) => console.log(error.code));';
  expect(await runScript(script)).toBe('backend-unavailable');
});

it('bundles for a browser with no Node import, and runs on one thread where memory cannot be shared', async () => {
  const browserLibrary = join(folder, 'browser.mjs');
  await writeFile(browserLibrary, await bundle('browser', { platform: 'browser' }));
  const script = `
    const browser = await import('${pathToFileURL(browserLibrary).href}');
    const ctx = await browser.createContext({ backend: browser.cpu({ threads: 4 }) });
    const total = await ctx.reduce(await ctx.upload(new Uint8Array(4e6).fill(1)), browser.ops.sum());
    console.log(ctx.info.device + ': ' + total);`;
  expect(await runScript(script)).toBe('WebAssembly SIMD, 1 thread (the page is not cross-origin isolated): 4000000');
});

it.each([
  ['delete globalThis.SharedArrayBuffer', 'there is no SharedArrayBuffer'],
  [
    'globalThis.Worker = class { postMessage() { setTimeout(() => this.onerror(new Event("error"))); } terminate() {} }',
    'a worker did not start: it failed to load; a content security policy must allow worker-src blob:',
  ],
])('runs on one thread in an isolated page, and says why, after %s', async (change, reason) => {
  const browserLibrary = join(folder, 'isolated.mjs');
  await writeFile(browserLibrary, await bundle('browser', { platform: 'browser' }));
  const script = `
    globalThis.crossOriginIsolated = true;
    for (const name of ['setImmediate', 'MessageChannel']) delete globalThis[name];
    ${change};
    const browser = await import('${pathToFileURL(browserLibrary).href}');
    const ctx = await browser.createContext({ backend: browser.cpu({ threads: 4 }) });
    const total = await ctx.reduce(await ctx.upload(new Uint8Array(4e6).fill(1)), browser.ops.sum());
    console.log(ctx.info.device + ': ' + total);`;
  expect(await runScript(script)).toBe(`WebAssembly SIMD, 1 thread (${reason}): 4000000`);
});
