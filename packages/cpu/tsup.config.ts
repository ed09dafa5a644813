import { readFile } from 'node:fs/promises';
import { nameLateModules, packageBuild, type Plugin } from '../../tooling/build/tsup';

/** The worker is inlined as a string, which a user's minifier cannot shrink. */
const minifiedWorker: Plugin = {
  name: 'minified-worker',
  setup(build) {
    build.onLoad({ filter: /worker\.js$/ }, async ({ path }) => {
      const { code } = await build.esbuild.transform(await readFile(path, 'utf8'), { minify: true });
      return { contents: code, loader: 'text' };
    });
  },
};

export default packageBuild({
  entry: { index: 'src/index.ts', browser: 'src/browser.ts', sync: 'src/sync.ts' },
  esbuildOptions: nameLateModules,
  esbuildPlugins: [minifiedWorker],
});
