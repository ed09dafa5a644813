// Where the peers live, and how the heavy ones get there.
import { execFile, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const PACKAGES = [
  '@tensorflow/tfjs-core@4',
  '@tensorflow/tfjs-backend-webgpu@4',
  '@jax-js/jax@0.1',
  ...['core', 'gpgpu', 'webgpu'].map((name) => `@luma.gl/${name}@9.4`),
  'playcanvas@2.24',
];
const POLARS_VERSION = '0.25.2';

/** A file of this package. */
export function packageFile(...path: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('@upsweep/bench/package.json')), ...path);
}

/** The folder of the opt-in npm packages, which is outside any project. */
export function peersFolder(): string {
  return process.env.UPSWEEP_BENCH_PEERS ?? join(homedir(), '.cache', 'upsweep-bench');
}

export function installPeers(): void {
  const folder = peersFolder();
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, 'package.json'))) writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  // On Node 20, npm leaves out polars' native part unless it is named.
  const suffix = { linux: '-gnu', win32: '-msvc' }[process.platform as string] ?? '';
  const polars = ['nodejs-polars', `nodejs-polars-${process.platform}-${process.arch}${suffix}`];
  const names = [...PACKAGES, ...polars.map((name) => `${name}@${POLARS_VERSION}`)];
  const { status } = spawnSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', ...names], {
    cwd: folder,
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
  if (status !== 0) throw new Error(`npm could not install the peers in ${folder}.`);
}

/** Inside the package where that can be written, so that a harness travels with a copy of the workspace. */
function harnessFolder(): string {
  try {
    accessSync(packageFile(), constants.W_OK);
    return packageFile('.cache');
  } catch {
    return peersFolder();
  }
}

/** The CUB harness, named by the hash of its source. It is built if it is not there, or if `arch` is given. */
export async function cubHarness(arch?: string): Promise<string> {
  const folder = packageFile('peers', 'cub');
  const source = join(folder, 'main.cu');
  const texts = readdirSync(folder)
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8'));
  const hash = createHash('sha256').update(texts.join()).digest('hex').slice(0, 16);
  const extension = process.platform === 'win32' ? '.exe' : '';
  const program = join(harnessFolder(), `cub-${hash}${extension}`);
  if (existsSync(program) && !arch) return program;

  mkdirSync(dirname(program), { recursive: true });
  const draft = `${program}.${process.pid}${extension}`;
  try {
    await promisify(execFile)('nvcc', ['-O3', '-std=c++17', `-arch=${arch ?? 'native'}`, '-o', draft, source]);
  } catch (error) {
    const { code, stderr } = error as { code?: string; stderr?: string };
    const missing = 'nvcc is not on the PATH. Install the CUDA toolkit.';
    throw new Error(code === 'ENOENT' ? missing : `nvcc failed: ${stderr?.slice(0, 300)}`, { cause: error });
  }
  renameSync(draft, program);
  return program;
}
