// Where the driver and NVRTC may be: a toolkit, a conda environment, a pip wheel, or the loader's own search path.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { entriesOf, homeFolder, userFolder } from './folders';

const WINDOWS = process.platform === 'win32';
const NVRTC = WINDOWS ? /^nvrtc64_\d+_0\.dll$/ : /^libnvrtc\.so\.\d+$/;
const BUILTINS = WINDOWS ? /^nvrtc-builtins64_\d+\.dll$/ : /^libnvrtc-builtins\.so\.\d+\.\d+$/;
const BARE_NVRTC = WINDOWS ? ['nvrtc64_130_0.dll', 'nvrtc64_120_0.dll'] : ['libnvrtc.so.13', 'libnvrtc.so.12'];

export function driverLibrary(): string {
  return process.env.UPSWEEP_CUDA_DRIVER || (WINDOWS ? 'nvcuda.dll' : 'libcuda.so.1');
}

/** A test that needs no addon, so that a machine with no card never builds one only to learn that. */
export function mayHaveDriver(): boolean {
  if (process.env.UPSWEEP_CUDA_DRIVER) return true;
  if (WINDOWS) return existsSync(join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'nvcuda.dll'));
  // The usual driver, the same before its first use, WSL's, and Jetson's.
  return ['/dev/nvidiactl', '/proc/driver/nvidia', '/dev/dxg', '/dev/nvmap'].some((path) => existsSync(path));
}

/** Libraries to try, best first. Lazy, so that an early find spares the rest of the search. */
export function* nvrtcLibraries(): Generator<string> {
  const chosen = process.env.UPSWEEP_NVRTC;
  if (chosen) {
    const inside = libraryFolders(chosen).flatMap((folder) => entriesOf(folder, NVRTC));
    yield* inside.length > 0 ? inside : [chosen];
    return;
  }
  for (const prefix of new Set(prefixes())) {
    for (const folder of libraryFolders(prefix)) yield* entriesOf(folder, NVRTC);
  }
  yield* BARE_NVRTC;
}

/** The command that puts this major version where it is found. `--target` also works where pip may not touch Python. */
export function nvrtcCommand(major: number): string {
  const wheel = major === 12 ? 'nvidia-cuda-nvrtc-cu12' : `"nvidia-cuda-nvrtc==${major}.*"`;
  const folder = userFolder(`nvrtc-${major}`);
  return `${WINDOWS ? 'py' : 'python3'} -m pip install ${folder ? `--target "${folder}" ` : ''}${wheel}`;
}

/** The builtins library that lies beside this NVRTC. */
export function companionsOf(library: string): string[] {
  if (library === basename(library) || !existsSync(library)) return [];
  return entriesOf(dirname(realpathSync(library)), BUILTINS);
}

/** Headers of NVRTC's own major version. A wheel's often lack libcu++, so a whole set elsewhere comes first. */
export function includeFoldersOf(library: string, major: number): string[] {
  const lib = library === basename(library) ? undefined : dirname(realpathSync(library));
  const sets = [...(lib ? [join(lib, '..'), join(lib, '../..')] : []), ...new Set(prefixes())]
    .map((prefix) => join(prefix, 'include'))
    .filter((include) => headersMajor(include) === major)
    .map((include) => [include, join(include, 'cccl')]);
  return sets.find((set) => set.some((folder) => existsSync(join(folder, 'nv/target')))) ?? sets[0] ?? [];
}

function headersMajor(include: string): number | undefined {
  try {
    const version = /#define CUDART_VERSION +(\d+)/.exec(readFileSync(join(include, 'cuda_runtime_api.h'), 'latin1'));
    return version ? Math.floor(Number(version[1]) / 1000) : undefined;
  } catch {
    return undefined;
  }
}

/** What the environment names comes before the usual places. Relative folders are never searched. */
function prefixes(): string[] {
  const { env } = process;
  const home = homeFolder();
  const toolkits = WINDOWS
    ? entriesOf(join(env.ProgramFiles ?? 'C:\\Program Files', 'NVIDIA GPU Computing Toolkit/CUDA'), /^v\d/)
    : ['/usr/local/cuda', ...entriesOf('/usr/local', /^cuda-\d/), '/opt/cuda'];
  const programs = env.PATH?.split(delimiter) ?? [];
  return [
    ...(env.LD_LIBRARY_PATH?.split(delimiter) ?? []),
    ...[env.CUDA_HOME, env.CUDA_PATH, env.CONDA_PREFIX, env.VIRTUAL_ENV],
    ...[userFolder('nvrtc-13'), userFolder('nvrtc-12')],
    ...toolkits,
    // The installation that each folder of programs belongs to: a toolkit's, or a Python's.
    ...programs.map((folder) => (/^(bin|Scripts)$/.test(basename(folder)) ? dirname(folder) : folder)),
    ...(home ? [join(home, '.local')] : []),
    ...(env.APPDATA ? entriesOf(join(env.APPDATA, 'Python'), /^Python3/) : []),
  ].filter((prefix): prefix is string => prefix !== undefined && isAbsolute(prefix));
}

function libraryFolders(prefix: string): string[] {
  const under = (folder: string, names: string[]): string[] => names.map((name) => join(folder, name));
  if (WINDOWS) {
    const wheels = under(prefix, ['nvidia', 'Lib/site-packages/nvidia', 'site-packages/nvidia']);
    return [
      ...under(prefix, ['.', 'bin', 'bin/x64', 'Library/bin', 'Library/bin/x64']),
      ...wheels.flatMap(wheelsIn).flatMap((wheel) => under(wheel, ['bin', 'bin/x86_64'])),
    ];
  }
  const pythons = entriesOf(join(prefix, 'lib'), /^python3/);
  const sites = pythons.flatMap((python) => under(python, ['site-packages', 'dist-packages']));
  const wheels = [prefix, ...sites].map((site) => join(site, 'nvidia'));
  return [...under(prefix, ['.', 'lib64', 'lib']), ...wheels.flatMap(wheelsIn).map((wheel) => join(wheel, 'lib'))];
}

/** CUDA 12's wheels have a folder each; later ones share `cu13` and so on. */
function wheelsIn(folder: string): string[] {
  return entriesOf(folder, /^(cu\d+|cuda_nvrtc)$/);
}
