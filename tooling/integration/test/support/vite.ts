import { build, createLogger } from 'vite';
import { expect } from 'vitest';

/** Builds a project with no configuration, which must raise no warning, and gives its scripts. */
export async function bundle(root) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const { output } = await build({
    root,
    configFile: false,
    customLogger: { ...createLogger('silent'), warn, warnOnce: warn },
  });
  expect(warnings).toEqual([]);
  return output.filter(({ type }) => type === 'chunk');
}
