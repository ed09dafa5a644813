import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import type { Figures } from '../src';
import { parseOptions } from '../src/run/options';
import { Runner } from '../src/run/runner';
import { Skip } from '../src/base/errors';
import type { Suite } from '../src/suites/suite';
import { DTYPES } from '../src/base/dtypes';
import { bench, folder, measured, npyFile } from './support';

afterEach(() => vi.unstubAllEnvs());

describe('flags', () => {
  it('lists the suites', async () => {
    const { code, stdout } = await bench('--help');
    expect(code).toBe(0);
    expect(stdout).toMatch(/first-run.*targets.*sweep.*cliffs.*scaling.*limits/s);
  });

  it.each([
    ['--suite nope', 'Choose from: first-run'],
    ['--backend cpu,metal', '"metal"'],
    ['--size 1.5', 'whole number'],
    ['--size 2^40', '2^32 - 1'],
    ['--size', '--size'],
    ['--part 5/4', 'as 1/4'],
    ['--threads 0', 'from 1 on'],
    ['--dtype f32,f64', 'one name'],
    ['--sise 4', "'--sise'"],
    ['--suite sweep --input x.npy', 'first-run'],
    ['--input x.npy --size 4', 'its own size'],
    ['--json no/such/folder/x.json', 'Cannot write'],
    ['--compare package.json', 'no format version'],
    ['--backend cpu --rows nope', 'sum, max'],
  ])('refuses %s', async (flags, message) => {
    expect(await bench(...flags.split(' '))).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});

describe('first-run', () => {
  it.each(DTYPES)('checks the primitives on %s', async (dtype) => {
    const { measurements } = await measured(
      '--suite',
      'first-run',
      '--size',
      '3001',
      '--dtype',
      dtype,
      '--times',
      'cold',
    );
    expect(measurements.map(({ checked }) => checked)).toEqual(Array(6).fill('every result'));
  });

  it.each([
    ['nothing', '<f8', new Float64Array(), 'total 0'],
    ['NaN', '<f4', Float32Array.of(1, NaN, -Infinity, 4), 'total NaN'],
    ['an overflow', '<f4', Float32Array.of(3e38, 3e38), 'total Infinity'],
    ['large integers', '<i8', BigInt64Array.of(2n ** 60n, 1n, -5n), 'total 1152921504606846972'],
    ['halves', '<f2', Uint16Array.of(0x3c00, 0xc000, 0x0001, 0x4400), 'total 3'],
    ['sums past 32 bits', '<i4', Int32Array.of(2 ** 31 - 1, 2 ** 31 - 1), 'total 4294967294'],
    ['sums past 64 bits', '<u8', BigUint64Array.of(2n ** 63n, 2n ** 63n, 5n), 'total 5, modulo 2^64'],
  ])('takes a file with %s, relative to where npm was started', async (_, descr, data, total) => {
    vi.stubEnv('INIT_CWD', folder);
    writeFileSync(join(folder, 'private-name.npy'), npyFile(descr, [data.length], data));
    const result = await measured('--input', 'private-name.npy');
    expect(result.measurements[0]!.notes).toEqual({ result: total });
    expect(result.measurements.every((row) => row.host && row.resident && row.peers?.[0]?.timing)).toBe(true);
    expect(JSON.stringify(result)).not.toContain('private-name');
  });

  it('names why a file cannot be read', async () => {
    writeFileSync(join(folder, 'table.csv'), '1,2\n');
    expect((await bench('--backend', 'cpu', '--input', join(folder, 'table.csv'))).stderr).toContain('not a .npy file');
    expect((await bench('--backend', 'cpu', '--input', join(folder, 'gone.npy'))).stderr).toContain('no such file');
    expect((await bench('--backend', 'cpu', '--input', folder)).stderr).toContain('It is a folder');
  });

  it('says why a backend does not open, and stores no path', async () => {
    vi.stubEnv('UPSWEEP_CUDA_DRIVER', join(folder, 'no-driver.so'));
    const json = join(folder, 'unopened.json');
    const { code, stdout } = await bench('--suite', 'first-run', '--backend', 'cuda', '--size', '9', '--json', json);
    expect([code, stdout]).toEqual([1, expect.stringMatching(/cuda: did not open\. \w/)]);
    expect(readFileSync(json, 'utf8')).not.toContain(folder);
  });
});

it('goes on after a row that fails, and stores each row as it ends', async () => {
  const json = join(folder, 'partial.json');
  const rows: Record<string, () => Promise<Figures>> = {
    wrong: () => Promise.reject(new Error('no good')),
    absent: () => Promise.reject(new Skip('not here')),
    fine: async () => ({ notes: { stored: JSON.parse(readFileSync(json, 'utf8')).measurements.length } }),
  };
  const suite: Suite = {
    name: 'targets',
    summary: '',
    async run({ row }) {
      for (const name in rows) await row({ name, backend: 'cpu', dtype: 'f32', length: 1 }, rows[name]!);
    },
  };
  const result = await new Runner(parseOptions(['--backend', 'cpu', '--json', json], [suite]), () => {}).run();
  expect(result.measurements).toMatchObject([
    { status: 'failed', problem: 'no good' },
    { status: 'skipped', problem: 'not here' },
    { status: 'ok', notes: { stored: 2 } },
  ]);
});
