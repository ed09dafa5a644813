import { readFile } from 'node:fs/promises';
import { packageBuild } from '../../tooling/build/tsup';

const options = packageBuild(
  { entry: { index: 'src/index.ts', blocks: 'src/blocks/index.ts' } },
  '/// <reference types="@webgpu/types" />',
);

// A minifier cannot see into strings, so shaders lose their comments here, before the shared plugin loads them.
options.esbuildPlugins?.unshift({
  name: 'strip-wgsl-comments',
  setup(build) {
    build.onLoad({ filter: /\.wgsl$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/ *\/\/.*/g, '').replace(/^\n+/gm, ''),
      loader: 'text',
    }));
  },
});

export default options;
