// The `upsweep-conformance` command.
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { type BackendPlugin, messageOf } from '@upsweep/core/backend';
import { type CaseResult, conformanceCases, runConformance, withoutExtensions } from './index';

const USAGE = `Usage: upsweep-conformance --backend NAME-or-module [options]

  --backend NAME   cpu, webgpu or cuda; or a package or path whose default export is a plugin or makes one
  --options JSON   passed to the function that makes the plugin
  --level LEVEL    quick or full (default: $UPSWEEP_CONFORMANCE, or else quick)
  --shard I/N      one of N even parts, from 1/N to N/N
  --filter TEXT    only the cases whose name contains TEXT
  --lowered        with every extension of the backend switched off
  --list           print the names of the cases and run nothing`;

/** Looks from the working directory first, then among the packages installed beside this one. */
function locate(backend: string): string {
  const require = createRequire(resolve('package.json'));
  const sibling = join(fileURLToPath(new URL('../..', import.meta.url)), backend, 'dist/index.js');
  for (const candidate of [`@upsweep/${backend}`, backend, sibling, resolve(backend)]) {
    try {
      return require.resolve(candidate);
    } catch {
      continue;
    }
  }
  throw new Error(`Cannot find the backend "${backend}". Install and build it, or give the path of its module.`);
}

async function loadPlugin(backend: string, options: unknown): Promise<BackendPlugin> {
  const module = await import(pathToFileURL(locate(backend)).href);
  const exported = module[backend] ?? module.default;
  const plugin = typeof exported === 'function' ? await exported(options) : exported;
  if (typeof plugin?.open === 'function') return plugin;
  throw new Error(`The default export of "${backend}" must be a backend plugin, or a function that makes one.`);
}

function print({ name, passed, milliseconds, error }: CaseResult): void {
  console.log(`${passed ? 'ok  ' : 'FAIL'} ${name} (${Math.round(milliseconds)} ms)`);
  if (error) console.log(error.replace(/^/gm, '       '));
}

async function main(): Promise<number> {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const { values } = parseArgs({
    options: {
      backend: text,
      options: text,
      level: text,
      shard: text,
      filter: text,
      lowered: flag,
      list: flag,
      help: flag,
    },
  });
  const selection = { ...values, level: values.level ?? process.env.UPSWEEP_CONFORMANCE };
  if (values.help || values.list) {
    const names = (): string[] => conformanceCases(selection).map(({ name }) => name);
    console.log(values.help ? USAGE : names().join('\n'));
    return 0;
  }
  if (!values.backend) throw new Error(USAGE);
  const plugin = await loadPlugin(values.backend, values.options && JSON.parse(values.options));
  const report = await runConformance(values.lowered ? withoutExtensions(plugin) : plugin, {
    ...selection,
    onResult: print,
  });
  console.log(`\n${report.backend} on ${report.device}, ${(report.milliseconds / 1000).toFixed(1)} s`);
  for (const { name, passed } of report.results) if (!passed) console.log(`failed: ${name}`);
  console.log(`${report.passed} passed, ${report.failed} failed`);
  return report.failed ? 1 : 0;
}

process.exitCode = await main().catch((error) => {
  console.error(messageOf(error));
  return 2;
});
