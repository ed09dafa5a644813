// Installs what is committed, so commit before running this. Each package builds in a clone of its own, which is slow.
import { pathToFileURL } from 'node:url';
import { beforeAll, inject, it } from 'vitest';
import { FOLDERS, newProject, ROOT, run } from './support/project';
import { USES } from './support/uses';

const names = inject('whole') ? Object.keys(FOLDERS) : ['core', 'cpu'];
let project;

beforeAll(async () => {
  const repository = `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`;
  const commit = (await run(ROOT, 'git', 'rev-parse', 'HEAD')).trim();
  const specOf = (name) => `${repository}#${commit}&path:/${FOLDERS[name]}`;
  project = newProject({ pnpm: { onlyBuiltDependencies: names.map((name) => `@upsweep/${name}@${specOf(name)}`) } });
  const dawn = names.includes('webgpu') ? ['webgpu@0.6'] : [];
  // Types take most of a build's time, and the tarballs' tests check them.
  const settings = inject('whole') ? [] : ['UPSWEEP_SKIP_TYPES=1'];
  await run(project, 'env', ...settings, 'pnpm', 'add', '--prefer-offline', ...names.map(specOf), ...dawn);
});

it.each(names)('@upsweep/%s does its job when installed from git', (name) => USES[name](project));
