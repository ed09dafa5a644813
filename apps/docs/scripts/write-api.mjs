// Writes the API reference into pages/api, from the packages' sources.
import { readFileSync } from 'node:fs';
import { Application, Converter } from 'typedoc';

const entries = Object.entries(JSON.parse(readFileSync('.vitepress/api-entries.json', 'utf8')));

const app = await Application.bootstrapWithPlugins({
  name: 'API reference',
  plugin: ['typedoc-plugin-markdown'],
  entryPoints: entries.map(([, file]) => `../../packages/${file}`),
  tsconfig: 'tsconfig.api.json',
  out: 'pages/api',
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
    module.name = entries.find(([, file]) => file === `${module.name}/index.ts`)[0];
  }
});

const project = await app.convert();
if (project) await app.generateOutputs(project);
if (!project || app.logger.hasErrors()) process.exitCode = 1;
