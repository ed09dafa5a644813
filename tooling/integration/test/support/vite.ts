import { build, createLogger } from 'vite';
import { vi } from 'vitest';

/** Builds a project with no configuration, and gives its scripts and Vite's warnings. */
export async function bundle(root) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  // As under `vite build`. With vitest's own value, Vite would pick the packages' development builds.
  vi.stubEnv('NODE_ENV', 'production');
  const { output } = await build({
    root,
    configFile: false,
    customLogger: { ...createLogger('silent'), warn, warnOnce: warn },
  }).finally(() => vi.unstubAllEnvs());
  return { chunks: output.filter(({ type }) => type === 'chunk'), warnings };
}
