// Builds the addon with the C++ compiler at hand. It downloads nothing and needs no CUDA toolkit.
//   node scripts/build-addon.mjs        into prebuilds/; with no compiler, it says so and succeeds
//   node scripts/build-addon.mjs FILE   into FILE, or fails. With --static after it, the C++ library is linked in
// Where CXX is mingw-w64, the addon is for Windows.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);
const script = fileURLToPath(import.meta.url);
const root = dirname(dirname(script));
const sources = join(root, 'native');
const headers = require('node-api-headers');
const includes = [dirname(require.resolve('node-addon-api/package.json')), headers.include_dir].map((f) => `-I${f}`);

function run(command, args, cwd) {
  const { error, status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: 'utf8' });
  if (error || status !== 0) throw new Error(`${command} failed: ${error?.message ?? stdout + stderr}`);
  return stdout.trim();
}

function buildWithMsvc(compiler, folder) {
  const machine = process.arch === 'arm64' ? 'arm64' : 'x64';
  run('lib', ['/nologo', `/def:${headers.def_paths.node_api_def}`, '/out:node.lib', `/machine:${machine}`], folder);
  const flags = ['/nologo', '/std:c++17', '/O2', '/EHsc', '/LD', '/Fe:addon.node'];
  run(compiler, [...flags, ...includes, join(sources, 'addon.cc'), 'node.lib'], folder);
}

function linkFlags(compiler, folder) {
  const machine = run(compiler, ['-dumpmachine']);
  if (machine.includes('mingw')) {
    const dlltool = process.platform === 'win32' ? 'dlltool' : `${machine}-dlltool`;
    run(dlltool, ['-d', headers.def_paths.node_api_def, '-l', 'node.a'], folder);
    return ['-static', 'node.a'];
  }
  // Node has a C++ library of its own, and neither may take the other's symbols.
  const linkedIn = ['-static-libstdc++', '-static-libgcc', '-Wl,--exclude-libs,ALL', '-Wl,-Bsymbolic'];
  return ['-ldl', ...(process.argv[3] === '--static' ? linkedIn : [])];
}

function buildWithGcc(compiler, folder) {
  const flags = ['-std=c++17', '-O1', '-Wall', '-s', '-shared', '-fPIC', '-fvisibility=hidden', '-pthread'];
  const files = [join(sources, 'addon.cc'), '-o', 'addon.node'];
  run(compiler, [...flags, ...includes, ...files, ...linkFlags(compiler, folder)], folder);
}

/** Builds beside `target` and renames, so that a process which loads it never sees half a file. */
function build(compiler, target) {
  mkdirSync(dirname(target), { recursive: true });
  const folder = mkdtempSync(join(dirname(target), '.build-'));
  try {
    (/\bcl(\.exe)?$/i.test(compiler) ? buildWithMsvc : buildWithGcc)(compiler, folder);
    renameSync(join(folder, 'addon.node'), target);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function findCompiler() {
  const usual = process.platform === 'win32' ? ['cl', 'g++'] : ['c++', 'g++', 'clang++'];
  return (process.env.CXX ? [process.env.CXX] : usual).find((name) => !spawnSync(name, ['--version']).error);
}

function isFresh(target) {
  const built = statSync(target, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const inputs = [script, ...readdirSync(sources).map((name) => join(sources, name))];
  return inputs.every((input) => statSync(input).mtimeMs < built);
}

const requested = process.argv[2];
const prebuilt = join(root, 'prebuilds', `${process.platform}-${process.arch}`, 'upsweep-cuda.node');
try {
  if (process.platform !== 'linux' && process.platform !== 'win32') throw new Error('CUDA needs Linux or Windows');
  if (requested || !isFresh(prebuilt)) {
    const compiler = findCompiler();
    if (!compiler) throw new Error('no C++ compiler was found');
    build(compiler, resolve(requested ?? prebuilt));
  }
} catch (error) {
  // The other backends must build on any machine, so only a caller that named a file is failed.
  console.error(requested ? error.message : `The CUDA addon was not built: ${error.message}`);
  process.exitCode = requested ? 1 : 0;
}
