// The build settings that every package shares.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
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
