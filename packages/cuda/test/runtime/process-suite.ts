// Opening, losing and leaving a device, on whichever one the environment names.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createContext } from '@upsweep/core';
import { cuda } from '@upsweep/cuda';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import {
  busyMaker,
  doubled,
  IMPORTS,
  openContext,
  PACKAGE,
  runNode,
  runScript,
  scratchFolder,
  SLOW,
  useEnv,
} from './support';

const OPEN = 'const ctx = await createContext({ backend: cuda() });';
/** Long enough to start the threads that copy. */
const SUM = `${OPEN} console.log(await ctx.reduce(new Float32Array(300_000).fill(1), ops.sum()));`;
const KEEP_BUSY = `${OPEN}
  const [slow, counter] = [await compileKernel(ctx, ${JSON.stringify(SLOW)}), await ctx.alloc('u32', 1)];
  await slow.launch({ grid: 1, block: 1, args: [counter, 200] });`;
const CLEAN = { code: 0, stdout: '300000', stderr: '' };

function inWorker(body: string): string {
  const imports = `
    const [{ createContext, ops }, { compileKernel, cuda }] = await Promise.all(workerData.map((url) => import(url)));`;
  const source = `const { parentPort, workerData } = require('node:worker_threads'); (async () => { ${imports} ${body} })()`;
  return `
    const { Worker } = await import('node:worker_threads');
    const workerData = [import.meta.resolve('@upsweep/core'), import.meta.resolve('@upsweep/cuda')];
    const worker = new Worker(${JSON.stringify(source)}, { eval: true, execArgv: [], workerData });`;
}

async function bundle(format: 'esm' | 'cjs', folder: string): Promise<string> {
  const outfile = join(folder, format === 'esm' ? 'bundle.mjs' : 'bundle.cjs');
  const stdin = { contents: `${IMPORTS} (async () => { ${SUM} })();`, resolveDir: PACKAGE };
  await build({ stdin, outfile, format, bundle: true, platform: 'node', logLevel: 'error', tsconfigRaw: {} });
  return outfile;
}

export function describeOpening(): void {
  describe('opening', () => {
    it.each([
      ['driver', { UPSWEEP_CUDA_DRIVER: '/missing/libcuda.so.1' }, /did not load.*Install the NVIDIA driver/],
      ['NVRTC', { UPSWEEP_NVRTC: '/missing/libnvrtc.so' }, /No usable NVRTC.*UPSWEEP_NVRTC/],
    ])('names a missing %s and the remedy', async (_, variables, message) => {
      useEnv(variables);
      await expect(cuda().open()).rejects.toMatchObject({
        code: 'backend-unavailable',
        message: expect.stringMatching(message),
      });
    });

    it.each([1000, NaN, '99'])('refuses a maxSharedBytes of %s', (maxSharedBytes) => {
      expect(() => cuda({ maxSharedBytes: maxSharedBytes as number })).toThrow(/maxSharedBytes.*49152/);
    });

    it.each([999, 2 ** 32])('names a device %d that is not there', async (device) => {
      await expect(createContext({ backend: cuda({ device }) })).rejects.toThrow(/nvidia-smi lists/);
    });
  });

  describe('disposing', () => {
    it('settles the calls in flight, and leaves another context working', async () => {
      const [ctx, other] = [await openContext(), await openContext()];
      const [keepBusy, array] = await Promise.all([busyMaker(ctx), ctx.upload(new Uint8Array(2 ** 23).fill(9))]);
      await keepBusy(50);
      const calls = Promise.allSettled([array.read(), keepBusy(1), ctx.sync(), array.read()]);
      await ctx.dispose();
      const [first, ...later] = await calls;
      if (first.status === 'fulfilled') expect(first.value.every((byte) => byte === 9)).toBe(true);
      else expect(first.reason).toMatchObject({ code: 'disposed' });
      expect(later).toMatchObject(Array(3).fill({ reason: { code: 'disposed' } }));
      expect(await doubled(other)).toEqual([2, 4, 6]);
    });
  });
}

export function describeProcesses(): void {
  describe('a process', () => {
    it.concurrent.each([
      ['with dispose', `${SUM} await ctx.dispose();`],
      ['without dispose', SUM],
      ['from a worker thread', inWorker(SUM.replace(/console\.log\((.*)\);$/, 'console.log(String($1));'))],
      ['with a kernel still running', `${KEEP_BUSY} console.log(300000);`],
      [
        'by process.exit() during a read',
        `${KEEP_BUSY} counter.read(); console.log(300000); setImmediate(process.exit);`,
      ],
      [
        'after a worker was terminated in the middle of its work',
        `${inWorker(`${KEEP_BUSY} ctx.upload(new Uint8Array(2 ** 26)); setTimeout(() => parentPort.postMessage(0), 5);`)}
         await new Promise((resolve) => worker.once('message', resolve));
         await worker.terminate();
         ${SUM}`,
      ],
    ])('prints its answer and exits with 0 %s', async (_, script) => {
      expect(await runScript(script)).toEqual(CLEAN);
    });

    it.concurrent('gets device-lost for good after a bad address, and exits with 0', async () => {
      const script = `${OPEN}
        const source = '__global__ void stray(float* x) { x[1ll << 42] = 1; }';
        const stray = await compileKernel(ctx, { source, name: 'stray', parameters: ['f32[]'] });
        const [x, other] = [await ctx.alloc('f32', 1), await createContext({ backend: cuda() })];
        await stray.launch({ grid: 1, block: 1, args: [x] });
        const codeOf = (call) => call.then(() => 'fine', (error) => error.code);
        const codes = await Promise.all([x.read(), ctx.sync()].map(codeOf));
        codes.push(await codeOf(ctx.alloc('f32', 1)), await codeOf(other.sync()));
        codes.push(await codeOf(createContext({ backend: cuda() })), await codeOf(ctx.dispose()));
        console.log(codes.join(' '));`;
      const stdout = 'device-lost device-lost device-lost device-lost backend-unavailable fine';
      expect(await runScript(script)).toEqual({ ...CLEAN, stdout });
    });

    it('runs from a bundle, which finds the addon in the package or beside itself', async () => {
      const [far, beside] = [scratchFolder(), scratchFolder()];
      cpSync(join(PACKAGE, 'prebuilds', `${process.platform}-${process.arch}`), beside, { recursive: true });
      const [esm, cjs] = await Promise.all([bundle('esm', far), bundle('cjs', beside)]);
      const runs = [runNode([esm]), runNode([cjs], { cwd: far }), runNode([esm], { cwd: far })];
      const lost = { code: 1, stderr: expect.stringContaining('beside the bundle') };
      expect(await Promise.all(runs)).toMatchObject([CLEAN, CLEAN, lost]);
    });
  });
}
