// The tests, as Vitest projects. A file's name says what it needs beyond Node, and so which project it is in.
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { defaultExclude, type TestProjectInlineConfiguration, type ViteUserConfig } from 'vitest/config';

type Project = TestProjectInlineConfiguration;

const root = fileURLToPath(new URL('../..', import.meta.url));
const named = (ending: string): string => `{packages,apps,tooling}/**/*.${ending}.ts`;

/** Tests run on the sources. Those in `tooling/integration` run on the packed packages. */
const SOURCES = [
  { find: /^@upsweep\/(\w+)\/(backend|shards|sync)$/, replacement: `${root}packages/$1/src/$2.ts` },
  { find: /^@upsweep\/(\w+)\/blocks$/, replacement: `${root}packages/$1/src/blocks/index.ts` },
  { find: /^@upsweep\/(\w+)$/, replacement: `${root}packages/$1/src/index.ts` },
];

export function project(name: string, include: string[], test?: Project['test']): Project {
  return {
    resolve: { alias: SOURCES },
    test: {
      name,
      root,
      include,
      // Dawn cannot be loaded in worker threads.
      pool: 'forks',
      // The references make much short-lived garbage.
      execArgv: ['--max-semi-space-size=64'],
      setupFiles: [`${root}tooling/tests/calm-polling.mjs`],
      testTimeout: 600_000,
      hookTimeout: 600_000,
      ...test,
      // Without LLVM's optimiser, lavapipe compiles a third faster.
      env: { GALLIVM_PERF: 'nopt', ...test?.env },
    },
  };
}

const BY_NEED = {
  webgpu: ['packages/webgpu/**/*.test.ts', named('webgpu.test')],
  emulator: [named('emulator.test')],
  nvrtc: [named('nvrtc.test')],
  chromium: [named('chromium.test')],
  valkey: [named('valkey.test')],
};

/** Each test file once. A project fails where what it needs is missing. */
export const EVERY_FILE = [
  project('node', [named('test')], { exclude: [...defaultExclude, ...Object.values(BY_NEED).flat()] }),
  ...Object.entries(BY_NEED).map(([name, files]) => project(name, files)),
  ...(process.env.UPSWEEP_REAL_GPU ? [project('card', [named('gpu-test')])] : []),
];

export function without(files: string, { test, ...rest }: Project): Project {
  return { ...rest, test: { ...test, exclude: [...(test?.exclude ?? defaultExclude), files] } };
}

/** The manual's samples run on the cpu backend too, so CI leaves this repeat to the schedule. */
export const SAMPLES_ON_WEBGPU = 'apps/examples/test/examples.webgpu.test.ts';

/** Core's own tests, which reach into its sources. */
export const CORE = project('core', ['packages/core/**/*.test.ts']);

/**
 * The same project, less core's own tests, on the builds of core and conformance. Node loads those by itself, which spares
 * each file hundreds of modules, and each call between them a getter.
 */
export function onBuiltCore(onSources: Project): Project {
  const built = [
    { find: /^@upsweep\/core\/(\w+)$/, replacement: `${root}packages/core/dist/$1.js` },
    { find: /^@upsweep\/(core|conformance)$/, replacement: `${root}packages/$1/dist/index.js` },
  ];
  return {
    resolve: { alias: [...built, ...SOURCES] },
    test: {
      ...without('packages/core/**', onSources).test,
      server: { deps: { external: [/\/packages\/\w+\/dist\//] } },
    },
  };
}

/** A backend's conformance once more, under the settings that its `conformance.test.ts` reads. */
export function conformance(backend: 'cpu' | 'webgpu', name: string, env: Record<string, string>): Project {
  const files = ['conformance', 'blocks'].map((file) => `packages/${backend}/test/${file}.test.ts`);
  return project(`${backend}, ${name}`, files, { env });
}

/** The packages as users get them. With `whole`, each runtime runs conformance beside its smoke test. */
export function installed(whole: boolean): Project {
  return project('installed', [named('integration'), ...(whole ? [named('scheduled')] : [])], {
    globalSetup: 'tooling/integration/test/support/pack.ts',
    provide: { whole },
    testTimeout: 3_600_000,
  });
}

/** A file that needs more than Node is long, and conformance and the site are the longest. */
function lengthOf({ moduleId, project }: TestSpecification): number {
  if (/\/(conformance|site)\.[\w.]+$/.test(moduleId)) return 2;
  return ['node', 'core'].includes(project.name) ? 0 : 1;
}

/** Vitest takes a file's size for its time, and would leave long ones to run alone at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => lengthOf(b) - lengthOf(a));
  }
}

export function configOf(projects: Project[]): ViteUserConfig {
  // One more than the cores, since some files mostly wait: for a lock to expire, a registry or a browser.
  const maxWorkers = availableParallelism() + 1;
  return { test: { root, projects, maxWorkers, sequence: { sequencer: LongestFirst } } };
}
