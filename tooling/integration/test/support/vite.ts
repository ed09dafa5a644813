import { build, createLogger } from 'vite';

/** Builds a project with no configuration, and gives its scripts and Vite's warnings. */
export async function bundle(root) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const { output } = await build({
    root,
    configFile: false,
    customLogger: { ...createLogger('silent'), warn, warnOnce: warn },
  });
  return { chunks: output.filter(({ type }) => type === 'chunk'), warnings };
}
