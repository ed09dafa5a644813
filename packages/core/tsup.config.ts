import { nameLateModules, packageBuild } from '../../tooling/build/tsup';

export default packageBuild(
  {
    entry: {
      index: 'src/index.ts',
      backend: 'src/backend.ts',
      shards: 'src/shards.ts',
      sync: 'src/sync.ts',
      ops: 'src/operators/built-in/index.ts',
    },
    // This folds constants across modules, which a user's minifier may not.
    minifySyntax: true,
    esbuildOptions: nameLateModules,
    esbuildPlugins: [
      {
        // Bundled, `ops` would become an object. As a module, it lets a user's bundler drop the operators not used.
        name: 'ops-as-module',
        setup: (build) =>
          build.onResolve({ filter: /^\.\/operators\/built-in$/ }, () => ({ path: './ops.js', external: true })),
      },
    ],
  },
  '/// <reference lib="esnext.disposable" />',
);
