// Compares the built types of each public entry with its report in `api/`. With `--update`, rewrites the reports.
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './workspace.mjs';

const update = process.argv.includes('--update');
const reportFolder = join(root, 'api');
mkdirSync(reportFolder, { recursive: true });

const folders = ['packages', 'apps'].flatMap((parent) =>
  readdirSync(join(root, parent)).map((name) => join(root, parent, name)),
);
for (const projectFolder of folders) {
  const packageJsonFullPath = join(projectFolder, 'package.json');
  const manifest = JSON.parse(readFileSync(packageJsonFullPath, 'utf8'));
  for (const [subpath, { types }] of Object.entries(manifest.private ? {} : manifest.exports)) {
    if (!types) continue;
    const name = `${manifest.name.split('/')[1]}${subpath.slice(1).replace('/', '-')}`;
    const mainEntryPointFilePath = join(projectFolder, types);
    const compilerOptions = {
      target: 'esnext',
      module: 'esnext',
      moduleResolution: 'bundler',
      skipLibCheck: true,
      types: [],
    };
    const reportTempFolder = join(root, 'node_modules/.cache/api');
    const configObject = {
      projectFolder,
      mainEntryPointFilePath,
      newlineKind: /** @type {const} */ ('lf'),
      compiler: { overrideTsconfig: { compilerOptions, files: [mainEntryPointFilePath] } },
      apiReport: { enabled: true, reportFileName: name, reportFolder, reportTempFolder, includeForgottenExports: true },
    };
    const config = ExtractorConfig.prepare({ configObject, configObjectFullPath: undefined, packageJsonFullPath });
    const { apiReportChanged } = Extractor.invoke(config, {
      localBuild: update,
      messageCallback: (message) => (message.handled = true),
    });
    if (!apiReportChanged || update) continue;
    console.error(
      `The API of ${name} differs from api/${name}.api.md. If that is meant, run "pnpm api" and "pnpm changeset".`,
    );
    process.exitCode = 1;
  }
}
