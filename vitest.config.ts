import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('./packages', import.meta.url));

export default defineConfig({
  resolve: {
    // Tests run on the sources; the packed packages have tests of their own.
    alias: [
      { find: /^@upsweep\/(\w+)\/(backend|sync)$/, replacement: `${packages}/$1/src/$2.ts` },
      { find: /^@upsweep\/(\w+)\/blocks$/, replacement: `${packages}/$1/src/blocks/index.ts` },
      { find: /^@upsweep\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: [`{packages,apps,tooling}/**/*.${process.env.UPSWEEP_REAL_GPU ? '{test,gpu-test}' : 'test'}.ts`],
    // Dawn cannot be loaded in worker threads.
    pool: 'forks',
    setupFiles: [fileURLToPath(new URL('./tooling/scripts/calm-polling.mjs', import.meta.url))],
    maxWorkers: '100%',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
