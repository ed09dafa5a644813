// A cold time must include compilation, so a run that takes one hides the caches that earlier runs left on disk.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Options } from './options';

export async function withColdCaches<T>({ times, suites }: Options, body: () => Promise<T>): Promise<T> {
  if (!times.includes('cold') || !suites.some(({ name }) => name === 'targets')) return body();
  const folder = mkdtempSync(join(tmpdir(), 'upsweep-cold-'));
  const settings = {
    UPSWEEP_CUDA_CACHE: folder,
    CUDA_CACHE_DISABLE: '1',
    __GL_SHADER_DISK_CACHE: '0',
    MESA_SHADER_CACHE_DISABLE: 'true',
  };
  const before = Object.keys(settings).map((name) => [name, process.env[name]] as const);
  Object.assign(process.env, settings);
  try {
    return await body();
  } finally {
    for (const [name, value] of before) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
    rmSync(folder, { recursive: true, force: true });
  }
}
