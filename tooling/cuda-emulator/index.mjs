// Builds the stand-in library on first use, into a folder named after its sources.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('.', import.meta.url));
const cache = join(root, '../../node_modules/.cache/cuda-emulator');
const LIBRARY = 'libupsweep-cuda-emulator.so';

const filesOf = (folder) => readdirSync(join(root, folder)).map((name) => join(root, folder, name));

function build(folder) {
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(join(cache, '.build-'));
  try {
    cpSync(join(root, 'kernel'), draft, { recursive: true });
    const flags = ['-std=c++17', '-O2', '-Wall', '-shared', '-fPIC', '-fvisibility=hidden', '-pthread'];
    // Fibers jump between stacks, and `__activemask` walks them.
    const fibers = ['-fno-omit-frame-pointer', ...(process.arch === 'x64' ? ['-fcf-protection=none'] : [])];
    const output = ['-o', join(draft, LIBRARY), `-Wl,-soname,${LIBRARY},-z,nodelete`, '-ldl'];
    const sources = filesOf('library').filter((file) => file.endsWith('.cc'));
    execFileSync('g++', [...flags, ...fibers, ...sources, ...output], { stdio: ['ignore', 'inherit', 'inherit'] });
    renameSync(draft, folder);
  } catch (error) {
    // Another process may have finished first.
    if (!existsSync(folder))
      throw new Error('The CUDA emulator did not build. It needs Linux and g++.', { cause: error });
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

export function emulatorEnv() {
  const hash = createHash('sha256');
  for (const file of [...filesOf('library'), ...filesOf('kernel')].sort()) hash.update(readFileSync(file));
  const folder = join(cache, hash.digest('hex').slice(0, 12));
  if (!existsSync(folder)) build(folder);
  return {
    UPSWEEP_CUDA_DRIVER: join(folder, LIBRARY),
    UPSWEEP_NVRTC: join(folder, LIBRARY),
    UPSWEEP_CUDA_CACHE: join(folder, 'kernels'),
    UPSWEEP_CUDA_POOL: process.env.UPSWEEP_CUDA_POOL ?? '0',
  };
}
