// The build of the WebGPU backend that a page's bundle gets. It does what a user's minifier cannot: it shortens the
// shaders, keeps them together so that they compress as one, and renames the properties that only this package reads.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { build } from 'tsup';
import { compactWgsl, renameWords, shortGlobals, shortHelpers } from './compact-wgsl';
import { packageBuild, type Plugin } from './tsup';

const OUTPUT = 'dist/compact.js';
/** Never a name in a shader, whose arguments and columns are keys too. */
const CAMEL_CASE = /[a-z][A-Z]/;
/** The properties that others read or set are all named here. */
const PUBLIC_TYPES = ['../core/src', 'node_modules/@webgpu/types/dist'];

const pathsIn = (folder: string, files: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => files.test(path))
    .sort()
    .map((path) => relative('.', `${folder}/${path}`));

const textOf = (paths: readonly string[]): string => paths.map((path) => readFileSync(path, 'utf8')).join('\n');

/** To be called in the package's folder. */
export async function buildCompact(): Promise<void> {
  const names = new Map([
    ...shortGlobals(textOf(pathsIn('src', /^(shaders|blocks).*\.wgsl$/)), textOf(pathsIn('src', /\.ts$/))),
    ...shortHelpers(textOf(pathsIn('src/wgsl', /\.wgsl$/)), textOf(['src/wgsl/dialect.ts'])),
  ]);
  const paths = pathsIn('src', /\.wgsl$/);
  // Terser would scatter the shaders to where they are used, so it sees only a name for each.
  const sources: Plugin = {
    name: 'compact-sources',
    setup({ onLoad }) {
      onLoad({ filter: /\.ts$/ }, ({ path }) => ({ contents: renameWords(textOf([path]), names), loader: 'ts' }));
      onLoad({ filter: /\.wgsl$/ }, ({ path }) => ({
        contents: `SHADER_${paths.indexOf(relative('.', path))}`,
        loader: 'text',
      }));
    },
  };
  const reserved = textOf(PUBLIC_TYPES.flatMap((folder) => pathsIn(folder, /\.ts$/))).match(/\w+/g)!;

  await build(
    packageBuild({
      config: false,
      entry: { compact: 'src/index.ts' },
      dts: false,
      clean: false,
      define: { 'globalThis.process': 'undefined' },
      esbuildPlugins: [sources],
      // Terser inlines constants, which esbuild does not. Inlined functions would compress worse.
      minify: 'terser',
      terserOptions: {
        module: true,
        mangle: { properties: { regex: CAMEL_CASE, reserved } },
        compress: { passes: 3, inline: 0, reduce_funcs: false, pure_getters: true },
      },
    }),
  );

  // At the end they leave the code before them in one piece, which gzip's short window needs.
  const code = textOf([OUTPUT]);
  const shaders = paths.map((path, at) => (code.includes(`"SHADER_${at}"`) ? compactWgsl(textOf([path]), names) : ''));
  const lookUp = `function shaderText(n){return ${JSON.stringify(shaders)}[n]}`;
  writeFileSync(OUTPUT, code.replace(/"SHADER_(\d+)"/g, ' shaderText($1)') + lookUp);
}
