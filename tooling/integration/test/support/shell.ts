// Runs programs as from a stranger's shell, which has nothing of the checkout but pnpm.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

/** The folder of each published package. */
export const FOLDERS = Object.fromEntries([
  ...readdirSync(join(ROOT, 'packages')).map((name) => [name, `packages/${name}`]),
  ['bench', 'apps/bench'],
]);

const FROM_THE_RUNNER = /^(npm_(?!config_registry)|NODE_(PATH|ENV|OPTIONS)$|INIT_CWD|PNPM_|VITEST|TURBO_|UPSWEEP_SKIP)/;
const isOwn = (folder) => !folder.includes('node_modules') || existsSync(join(folder, 'pnpm'));

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_THE_RUNNER.test(name))),
  PATH: process.env.PATH.split(delimiter).filter(isOwn).join(delimiter),
  NEXT_TELEMETRY_DISABLED: '1',
  DENO_NO_UPDATE_CHECK: '1',
};

/** `.ci/run` makes Node start faster by `NODE_OPTIONS`. The runtimes under test keep their defaults. */
const toolEnv = { ...env, NODE_OPTIONS: process.env.NODE_OPTIONS };

/** Gives what the program prints, or rejects with it. */
export function run(cwd, program, ...args) {
  const shell = process.platform === 'win32' && program !== 'node';
  return new Promise((resolve, reject) =>
    execFile(
      program === 'node' ? process.execPath : program,
      args,
      { cwd, env: ['npm', 'pnpm', 'env'].includes(program) ? toolEnv : env, shell, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) =>
        error ? reject(new Error(`${error.message.split('\n')[0]}\n${stdout}${stderr}`)) : resolve(stdout),
    ),
  );
}
