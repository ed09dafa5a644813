// The build settings that every package shares.
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import type { Options } from 'tsup';

export type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const rawText: Plugin = {
  name: 'raw-text',
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?raw$/, '')),
      suffix: '?raw',
    }));
    build.onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === '?raw' ? { contents: await readFile(path, 'utf8'), loader: 'text' } : undefined,
    );
  },
};

/**
 * Makes entries of the modules that load by `import()`, named after their paths. Otherwise each name would hold a hash,
 * to which a user's bundler adds its own, and a page downloads all the names before its first call.
 */
export const nameLateModules: Options['esbuildOptions'] = (esbuild) => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const modules = files.flatMap((file) =>
    Array.from(readFileSync(join('src', file), 'utf8').matchAll(/(?<!typeof )\bimport\('(\.[^']*)'\)/g), ([, path]) =>
      join('src', dirname(file), path!),
    ),
  );
  const late = Object.fromEntries(modules.map((module) => [join('late', relative('src', module)), `./${module}`]));
  esbuild.entryPoints = { ...late, ...(esbuild.entryPoints as Record<string, string>) };
};

/**
 * `typesBanner` opens each declaration file, for the references that bundling drops.
 * `UPSWEEP_SKIP_TYPES=1` leaves those files out, since they take most of a build's time.
 */
export function packageBuild(options: Options, typesBanner?: string): Options {
  return {
    format: 'esm',
    target: 'es2022',
    platform: 'neutral',
    removeNodeProtocol: false,
    external: [/^node:/, /^@upsweep\//],
    // Types are checked by `tsc`; checking them here too would double the time.
    dts: !process.env.UPSWEEP_SKIP_TYPES && { banner: typesBanner, compilerOptions: { noCheck: true } },
    clean: !process.env.UPSWEEP_SKIP_TYPES,
    ...options,
    esbuildPlugins: [...(options.esbuildPlugins ?? []), rawText],
  };
}
