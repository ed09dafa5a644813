import { readFileSync } from 'node:fs';
import { buildCompact } from '../../tooling/build/compact-webgpu';
import { packageBuild, type Plugin } from '../../tooling/build/tsup';

/** In Node and in development the shaders stay readable, for `ctx.source`. */
const uncommentedShaders: Plugin = {
  name: 'shaders',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.wgsl$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replace(/ *\/\/.*/g, '')
        .replace(/^\n+/gm, ''),
      loader: 'text',
    })),
};

export default packageBuild(
  {
    entry: { index: 'src/index.ts', blocks: 'src/blocks/index.ts' },
    esbuildPlugins: [uncommentedShaders],
    // Not as a second configuration, which would run while this one cleans the folder.
    onSuccess: buildCompact,
  },
  '/// <reference types="@webgpu/types" />',
);
