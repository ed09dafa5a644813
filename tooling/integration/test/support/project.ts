// Throwaway projects that use the packages as a stranger would.
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { FOLDERS, ROOT, run } from './shell';

export { FOLDERS, ROOT, run };

/** The part of conformance that each runtime takes beside its smoke test, if any. */
export const SHARD = inject('whole') ? (process.env.UPSWEEP_SHARD ?? '1/1') : '';

export function newProject(manifest = {}) {
  const folder = mkdtempSync(join(inject('outside'), 'project-'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', ...manifest }));
  return folder;
}

/** A name is one of our packages, `dawn`, or what npm takes. */
export async function projectWith(...names) {
  const folder = newProject();
  const specOf = (name) =>
    name in FOLDERS ? join(inject('outside'), `upsweep-${name}.tgz`) : name === 'dawn' ? 'webgpu@0.6' : name;
  const quickly = ['--prefer-offline', '--no-audit', '--no-fund'];
  await run(folder, 'npm', 'install', '--ignore-scripts', ...quickly, ...names.map(specOf));
  return folder;
}

/** Copies a folder of `tooling/integration` into the project. */
export function copyInto(project, folder) {
  cpSync(join(ROOT, 'tooling/integration', folder), project, { recursive: true });
  return project;
}

/** Runs the first code sample of the README in `source`, and gives what it prints. */
export function runReadme(project, source) {
  const [, code] = /```[jt]s\r?\n(.*?)```/s.exec(readFileSync(join(ROOT, source, 'README.md'), 'utf8'));
  writeFileSync(join(project, 'example.mjs'), code);
  return run(project, 'node', 'example.mjs');
}

/** What a package lets its users import. */
export function entriesOf(name) {
  const { exports } = JSON.parse(readFileSync(join(ROOT, FOLDERS[name], 'package.json'), 'utf8'));
  return Object.keys(exports).flatMap((path) => (path.endsWith('.json') ? [] : [`@upsweep/${name}${path.slice(1)}`]));
}
