// Installs what is committed, so commit before running this.
import { pathToFileURL } from 'node:url';
import { beforeAll, inject, it } from 'vitest';
import { FOLDERS, newProject, ROOT, run } from './support/project';
import { USES } from './support/uses';

let project;

beforeAll(async () => {
  const repository = `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`;
  const specs = Object.values(FOLDERS).map((folder) => `${repository}#path:/${folder}`);
  const commit = (await run(ROOT, 'git', 'rev-parse', 'HEAD')).trim();
  const allowed = Object.entries(FOLDERS).map(
    ([name, folder]) => `@upsweep/${name}@${repository}#${commit}&path:/${folder}`,
  );
  project = newProject(inject('outside'), { pnpm: { onlyBuiltDependencies: allowed } });
  await run(project, 'pnpm', 'add', '--prefer-offline', ...specs);
});

it.each(Object.keys(USES))('@upsweep/%s does its job when installed from git', (name) => USES[name](project));
