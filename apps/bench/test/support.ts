// Runs the command line in this process, and writes .npy files as NumPy does.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { type BenchResult, readResult } from '../src';
import { main } from '../src/run/main';

/** A folder that is removed when the test file ends. */
export const folder = mkdtempSync(join(tmpdir(), 'upsweep-bench-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

export async function bench(...argv: string[]): Promise<{ code: number; stdout: string; stderr: string }> {
  const output = { stdout: '', stderr: '' };
  const code = await main(argv, {
    stdout: { write: (text) => (output.stdout += text) },
    stderr: { write: (text) => (output.stderr += text) },
  });
  return { code, ...output };
}

/** Runs on the CPU backend, and throws the report unless every row passes. */
export async function measured(...argv: string[]): Promise<BenchResult> {
  const path = join(folder, 'result.json');
  const { code, stdout, stderr } = await bench('--backend', 'cpu', '--peers', 'loop', '--json', path, ...argv);
  if (code !== 0) throw new Error(stdout || stderr);
  return readResult(readFileSync(path, 'utf8'));
}

export function npyFile(
  descr: string,
  shape: readonly number[],
  data: ArrayBufferView,
  { version = 1, fortran = false } = {},
): Buffer {
  const type = descr.startsWith('[') ? descr : `'${descr}'`;
  const tuple = `(${shape.join(', ')}${shape.length === 1 ? ',' : ''})`;
  const dictionary = `{'descr': ${type}, 'fortran_order': ${fortran ? 'True' : 'False'}, 'shape': ${tuple}, }`;
  const start = Buffer.alloc(version === 1 ? 10 : 12);
  const header = `${dictionary.padEnd(Math.ceil((start.length + dictionary.length + 1) / 64) * 64 - start.length - 1)}\n`;
  start.write('\x93NUMPY', 'latin1');
  start[6] = version;
  start.writeUInt16LE(header.length, 8);
  return Buffer.concat([start, Buffer.from(header), new Uint8Array(data.buffer, data.byteOffset, data.byteLength)]);
}
