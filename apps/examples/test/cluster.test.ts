import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';

const main = (folder) =>
  promisify(execFile)(process.execPath, [fileURLToPath(new URL('../src/cluster/main.mjs', import.meta.url)), folder]);

it('sums up a folder of files, and writes their rolling mean', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'upsweep-example-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const files = { 'day-9.f64': [1, NaN, 3], 'day-10.f64': [], 'day-11.f64': [8] };
  for (const [name, items] of Object.entries(files)) await writeFile(join(folder, name), Float64Array.from(items));
  expect((await main(folder)).stdout).toMatch(/count: 3,\s+mean: 4,/);
  expect((await readFile(join(folder, 'day-11.f64.mean'))).readDoubleLE()).toBe(4);

  await writeFile(join(folder, 'day-12.f64'), '1.5\n');
  await expect(main(folder)).rejects.toThrow(/day-12.*no multiple of 8/);
});
