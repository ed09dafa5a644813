import { readFileSync } from 'node:fs';
import { nameLateModules, packageBuild, type Plugin } from '../../tooling/build/tsup';

/** A bundler cannot see comments inside a string. The rest stays readable, for `ctx.source`. */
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
    esbuildOptions: nameLateModules,
    esbuildPlugins: [uncommentedShaders],
  },
  "import '#globals';",
);
