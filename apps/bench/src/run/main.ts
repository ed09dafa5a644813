// One invocation of the runner, from its arguments to its exit code.
import { messageOf } from '@upsweep/core/backend';
import { cubHarness, installPeers } from '../peers/setup';
import { textReport } from '../report/text';
import { joinResults, readResult } from '../results/read';
import type { BenchResult } from '../results/types';
import { SUITES } from '../suites';
import { withColdCaches } from './caches';
import { checkWritable, load, save } from '../base/files';
import { helpText, type Options, parseOptions } from './options';
import { UsageError } from '../base/errors';
import { serialize } from './record';
import { type Progress, Runner } from './runner';

/** The report goes to `stdout`; progress and errors go to `stderr`. */
interface Streams {
  readonly stdout: { write(text: string): unknown };
  readonly stderr: { write(text: string): unknown; readonly isTTY?: boolean; readonly columns?: number };
}

export async function main(argv: readonly string[], streams: Streams = process): Promise<number> {
  try {
    const options = parseOptions(argv, SUITES);
    if (options.help) streams.stdout.write(helpText(SUITES));
    else if (options.installPeers) installPeers();
    else if (options.buildCub) streams.stdout.write(`Built ${await cubHarness(options.buildCub)}\n`);
    else return await report(options, streams);
    return 0;
  } catch (error) {
    streams.stderr.write(`${messageOf(error)}\n`);
    return error instanceof UsageError ? 2 : 1;
  }
}

async function report(options: Options, { stdout, stderr }: Streams): Promise<number> {
  for (const path of [options.json, options.html]) if (path) checkWritable(path);
  const baseline = options.compare ? await loadResult(options.compare) : undefined;
  const stored = await Promise.all(options.from.map(loadResult));
  const result =
    stored.length > 0
      ? stored.reduce(joinResults)
      : await withColdCaches(options, () => new Runner(options, progressOn(stderr)).run());

  stdout.write(textReport(result, baseline));
  if (options.json) save(options.json, serialize(result));
  if (options.html) {
    // The charting library is slow to load, and most runs do without it.
    const { htmlReport } = await import('../report/html');
    save(options.html, htmlReport(readResult(serialize(result)), baseline));
  }
  const unopened = result.backends.filter((backend) => backend.problem).length;
  const failed = result.measurements.some((row) => row.status === 'failed');
  return failed || unopened === result.backends.length || (unopened > 0 && options.backendsNamed) ? 1 : 0;
}

function loadResult(path: string): Promise<BenchResult> {
  return load(path, (bytes) => readResult(new TextDecoder().decode(bytes)));
}

/** A terminal gets one line that changes; a log gets a line for each row. */
function progressOn(stderr: Streams['stderr']): Progress {
  if (!stderr.isTTY) return (line, done) => done && stderr.write(`${line}\n`);
  return (line, done) => stderr.write(`\r\x1b[K${done ? '' : line.slice(0, (stderr.columns ?? 80) - 1)}`);
}
