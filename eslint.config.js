import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Each layer of core imports only from those before it, types included. */
const CORE_LAYERS = ['base', 'ir', 'contract', 'operators', 'fusion', 'execute', 'session', 'primitives', 'context'];

/** The same for the bench runner. */
const BENCH_LAYERS = ['results', 'npy', 'base', 'work', 'peers', 'suites', 'report', 'run'];

/** Which other packages the source of each may import. */
const MAY_IMPORT = {
  cpu: ['core'],
  webgpu: ['core'],
  cuda: ['core'],
  conformance: ['core'],
  bullmq: ['core'],
  classics: ['core', 'webgpu', 'cuda'],
};

function restrictImports(files, patterns) {
  const intoAnotherPackage = {
    regex: '^(\\.\\./)+(packages|apps|[^/.]+/src)/|^@upsweep/[^/]+/(src|dist)/',
    message: 'Reach another package through its public exports.',
  };
  return {
    files,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [intoAnotherPackage, ...patterns] }] },
  };
}

/** The `entries` lie above every layer. */
function inLayers(folder, layers, entries, patterns) {
  return layers.map((layer, at) =>
    restrictImports(
      [`${folder}/${layer}/**`],
      [
        ...patterns,
        {
          regex: `^(\\.\\./)+(${[...layers.slice(at + 1), ...entries].join('|')})(/|$)`,
          message: `Imports go one way, and this lies above ${layer}.`,
        },
      ],
    ),
  );
}

const noDependencies = {
  regex: '^[^.]',
  message: 'Core has no dependencies, uses nothing of Node, and names no backend.',
};

export default tseslint.config(
  { ignores: ['**/dist/', '**/.turbo/', '**/.vitepress/cache/', '.tools/', '.gpu-*/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/recommended-error']],
    languageOptions: { parserOptions: { parser: tseslint.parser } },
    // Layout is left to Prettier.
    rules: vue.configs['no-layout-rules'].rules,
  },
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{packages,apps,tooling}/*/src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
    },
  },
  restrictImports(['apps/*/src/**'], []),
  ...Object.entries(MAY_IMPORT).map(([name, allowed]) =>
    restrictImports(
      [`packages/${name}/src/**`],
      [
        {
          regex: `^@upsweep/(?!(${allowed.join('|')})(/|$))`,
          message: `${name} may import only ${allowed.join(', ')}.`,
        },
      ],
    ),
  ),
  restrictImports(['packages/core/src/**'], [noDependencies]),
  ...inLayers('packages/core/src', CORE_LAYERS, ['index', 'backend$', 'shards$', 'sync'], [noDependencies]),
  ...inLayers('apps/bench/src', BENCH_LAYERS, ['index', 'cli'], []),
);
