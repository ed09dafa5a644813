// Writes the API reference into pages/api, from the packages' sources: a page for each call, and TypeDoc's for the types.
import { readFileSync } from 'node:fs';
import { Application, Converter, ReflectionKind } from 'typedoc';
import { writeCallPages } from './call-pages.mjs';

const entries = Object.entries(JSON.parse(readFileSync('.vitepress/api-entries.json', 'utf8')));

const app = await Application.bootstrapWithPlugins({
  name: 'Types by package',
  plugin: ['typedoc-plugin-markdown'],
  entryPoints: entries.map(([, file]) => `../../packages/${file}`),
  tsconfig: 'tsconfig.api.json',
  out: 'pages/api/types',
  entryFileName: 'index.md',
  readme: 'none',
  router: 'module',
  groupOrder: ['Functions', 'Namespaces', 'Classes', 'Interfaces', 'Variables', '*'],
  sort: ['alphabetical'],
  sortEntryPoints: false,
  // Each package has a type check of its own.
  skipErrorChecking: true,
  validation: { notExported: false },
  excludeInternal: true,
  excludeExternals: true,
  disableSources: true,
  // TypeDoc and VitePress would each number equal headings in a way of their own.
  useCustomAnchors: true,
  anchorPrefix: 'api-',
  hidePageHeader: true,
  hideBreadcrumbs: true,
  sanitizeComments: true,
  useCodeBlocks: true,
  expandParameters: true,
  indexFormat: 'table',
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
});

// A module goes by the name that users import, not by its folder.
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  for (const module of project.children) {
    module.name = entries.find(([, file]) => file.replace(/(\/index)?\.ts$/, '') === module.name)[0];
  }
  // Type parameters only carry dtypes from the arguments to the result.
  for (const signature of project.getReflectionsByKind(ReflectionKind.SomeSignature)) delete signature.typeParameters;
});

const project = await app.convert();
writeCallPages('pages/api');
if (project) await app.generateOutputs(project);
if (!project || app.logger.hasErrors()) process.exitCode = 1;
