import { defineConfig } from 'vitest/config';

// Apart from the root's tests: these install from the network, and run what was built rather than the sources.
export default defineConfig({
  test: {
    include: ['test/*.integration.ts'],
    globalSetup: 'test/support/pack.ts',
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
