import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'tsup';
import { compactWgsl, shortGlobals } from '../../tooling/build/compact-wgsl';
import { packageBuild, type Plugin } from '../../tooling/build/tsup';

function textOf(files: RegExp): string {
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) => files.test(path));
  return paths
    .sort()
    .map((path) => readFileSync(`src/${path}`, 'utf8'))
    .join('\n');
}

function shadersAs(rewrite: (source: string) => string): Plugin {
  return {
    name: 'shaders',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.wgsl$/ }, ({ path }) => ({ contents: rewrite(readFileSync(path, 'utf8')), loader: 'text' })),
  };
}

/** What a page's bundle gets. In Node and in development the shaders stay readable, for `ctx.source`. */
function buildCompact(): Promise<void> {
  // The helpers in `src/wgsl` keep their names, which the dialect builds from a type and an operation.
  const globals = shortGlobals(textOf(/^(shaders|blocks).*\.wgsl$/), textOf(/\.ts$/));
  return build(
    packageBuild({
      config: false,
      entry: { compact: 'src/index.ts' },
      dts: false,
      clean: false,
      define: { 'globalThis.process': 'undefined' },
      // Terser inlines constants, which esbuild does not. Inlined functions would compress worse.
      minify: 'terser',
      terserOptions: { module: true, mangle: false, compress: { passes: 2, inline: 0, reduce_funcs: false } },
      esbuildPlugins: [shadersAs((source) => compactWgsl(source, globals))],
    }),
  );
}

export default packageBuild(
  {
    entry: { index: 'src/index.ts', blocks: 'src/blocks/index.ts' },
    esbuildPlugins: [shadersAs((source) => source.replace(/ *\/\/.*/g, '').replace(/^\n+/gm, ''))],
    // Not as a second configuration, which would run while this one cleans the folder.
    onSuccess: buildCompact,
  },
  '/// <reference types="@webgpu/types" />',
);
