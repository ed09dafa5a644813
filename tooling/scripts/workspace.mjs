// Sets the workspace up on a machine that has only Node and npm. Plain JS, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const tools = join(root, '.tools');
const pnpmFolder = join(tools, 'node_modules', 'pnpm');

/**
 * @param {string} folder
 * @returns {{ version: string, packageManager: string }}
 */
function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/**
 * Runs a program in the root, and ends this process if it fails.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
function run(program, args, options) {
  const { status, error, stdout } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (status === 0) return;
  if (stdout) process.stderr.write(stdout);
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  process.exit(status ?? 1);
}

/**
 * Runs the pinned pnpm, which is fetched into `.tools` on first use and put on PATH for turbo.
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function pnpm(args, options) {
  const { packageManager } = manifestOf(root);
  if (!existsSync(pnpmFolder) || `pnpm@${manifestOf(pnpmFolder).version}` !== packageManager) {
    // On Windows npm is a batch file, which only a shell can start.
    const install = ['install', '--prefix', '.tools', '--no-save', '--no-audit', '--no-fund', packageManager];
    run('npm', install, { shell: process.platform === 'win32' });
  }
  const bin = join(tools, 'node_modules', '.bin');
  if (!process.env.PATH?.startsWith(bin)) process.env.PATH = `${bin}${delimiter}${process.env.PATH}`;
  process.env.TURBO_TELEMETRY_DISABLED = '1';
  run(process.execPath, [join(pnpmFolder, 'bin', 'pnpm.cjs'), ...args], options);
}

/**
 * Output is shown only on a failure.
 * @type {import('node:child_process').SpawnSyncOptions}
 */
const QUIETLY = { stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 2 ** 28 };

/** @returns {void} */
export function install() {
  pnpm(['install', '--frozen-lockfile', '--config.confirm-modules-purge=false'], QUIETLY);
}

/** @returns {void} */
export function build() {
  pnpm(['--silent', 'run', 'build'], QUIETLY);
}

/** @returns {void} */
export function setUp() {
  console.error('Installing and building. The first time takes a minute or two.');
  install();
  build();
}
