// Throwaway projects that use the packages as a stranger would.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

export const FOLDERS = {
  core: 'packages/core',
  cpu: 'packages/cpu',
  webgpu: 'packages/webgpu',
  cuda: 'packages/cuda',
  conformance: 'packages/conformance',
  classics: 'packages/classics',
  bench: 'apps/bench',
};

// What the script that started the tests was configured with must not reach the projects.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|NODE_PATH|NODE_ENV|INIT_CWD|PNPM_)/.test(name) || name === 'npm_config_registry',
  ),
);

export function run(cwd, program, ...args) {
  const shell = process.platform === 'win32' && program !== 'node';
  return new Promise((resolve, reject) =>
    execFile(
      program === 'node' ? process.execPath : program,
      args,
      { cwd, env, shell, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) =>
        error ? reject(new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`)) : resolve(stdout),
    ),
  );
}

export function newProject(outside, manifest = {}) {
  const folder = mkdtempSync(join(outside, 'project-'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', ...manifest }));
  return folder;
}

export async function projectWith(outside, ...names) {
  const folder = newProject(outside);
  await run(
    folder,
    'npm',
    'install',
    '--ignore-scripts',
    '--prefer-offline',
    ...names.map((name) => join(outside, `${name}.tgz`)),
  );
  return folder;
}

/** Runs the first code sample of the README in `source`, and gives what it prints. */
export function runReadme(project, source) {
  const [, code] = /```[jt]s\r?\n(.*?)```/s.exec(readFileSync(join(ROOT, source, 'README.md'), 'utf8'));
  writeFileSync(join(project, 'example.mjs'), code);
  return run(project, 'node', 'example.mjs');
}
