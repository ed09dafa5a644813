// What a stored result says about the machine, and what it must not.
import { createRequire } from 'node:module';
import { availableParallelism, cpus, hostname, totalmem } from 'node:os';
import { type BenchResult, FORMAT_VERSION } from '../results/types';

const PACKAGES = ['@upsweep/core', '@upsweep/cpu', '@upsweep/webgpu', '@upsweep/cuda', '@upsweep/bench'];

export function describeRun(command: string): Omit<BenchResult, 'backends' | 'peers' | 'measurements'> {
  const require = createRequire(import.meta.url);
  const versionOf = (name: string): string => (require(`${name}/package.json`) as { version: string }).version;
  return {
    format: FORMAT_VERSION,
    date: new Date().toISOString(),
    command,
    hardware: {
      cpu: cpus()[0]?.model.trim() ?? 'unknown CPU',
      cores: availableParallelism(),
      memoryBytes: totalmem(),
      platform: `${process.platform} ${process.arch}`,
    },
    versions: { node: process.versions.node, ...Object.fromEntries(PACKAGES.map((name) => [name, versionOf(name)])) },
  };
}

/** Error messages name folders and hosts, and results get published. Only the last part of a path stays. */
function anonymous(message: string): string {
  return message
    .replace(/(?<![\w./])(?:file:\/\/)?(?:[A-Za-z]:)?(?:[\\/][^\s\\/'"(),:;]+){2,}[\\/]?/g, (path) => {
      const last = path.split(/[\\/]/).findLast(Boolean)!;
      return last.includes('.') ? `.../${last}` : '...';
    })
    .replace(/[\w.-]*\w/g, (word) => (word === hostname() ? 'this host' : word));
}

/** The JSON of a result, with figures cut to the digits that mean something. */
export function serialize(result: BenchResult): string {
  const replace = (key: string, value: unknown): unknown => {
    if (typeof value === 'string' && key === 'problem') return anonymous(value);
    if (typeof value !== 'number' || Number.isInteger(value)) return value;
    if (!Number.isFinite(value)) return undefined;
    return ['median', 'min', 'max', 'cold', 'copyBandwidth', 'value'].includes(key) ? +value.toPrecision(5) : value;
  };
  return `${JSON.stringify(result, replace, 1)}\n`;
}
