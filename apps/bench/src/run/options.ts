// The command line: flags in, checked options out.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '@upsweep/core/backend';
import { PEER_NAMES, type PeerName } from '../peers/registry';
import { DTYPES } from '../base/dtypes';
import { UsageError } from '../base/errors';
import type { Rig } from '../base/rig';
import { type Settings, type Suite, TIMES } from '../suites/suite';

const BACKENDS = ['cuda', 'webgpu', 'cpu'] as const;

export interface Options extends Settings {
  readonly suites: readonly Suite[];
  readonly backends: readonly Rig['name'][];
  /** Whether the backends were named, so that one that does not open is a failure. */
  readonly backendsNamed: boolean;
  readonly threads: number | undefined;
  readonly rows: RegExp | undefined;
  /** Takes every `of`th of the chosen rows, so that several processes can share a run. */
  readonly part: { readonly index: number; readonly of: number } | undefined;
  readonly peers: readonly PeerName[];
  readonly json: string | undefined;
  readonly html: string | undefined;
  readonly compare: string | undefined;
  readonly from: readonly string[];
  readonly installPeers: boolean;
  readonly buildCub: string | undefined;
  readonly help: boolean;
  /** The flags that shape the measurements, with no file names. */
  readonly command: string;
}

export function helpText(suites: readonly Suite[]): string {
  return `Usage: upsweep-bench [flags]

Checks Upsweep's results on this machine, and times it beside its peers.

Suites:
${suites.map(({ name, summary }) => `  ${name.padEnd(18)}${summary}`).join('\n')}

Flags (a LIST has commas):
  --suite LIST      The suites to run. Default: targets, or first-run with --input
  --backend LIST    ${BACKENDS.join(', ')}. Default: all that open
  --size N          Items, as 65536, 2^24 or 1e8. For sweep, the largest size
  --dtype NAME      ${DTYPES.join(', ')}. Default: f32
  --input FILE      A .npy file, for first-run to work on
  --threads N       For the CPU backend. Default: its own
  --rows LIST       Only these rows or topics; * matches any text, as in 'sum,pool-*,order'
  --part K/N        Only every Nth of those, from the Kth on
  --peers LIST      ${PEER_NAMES.join(', ')}, or none. Default: all that are there
  --times LIST      ${TIMES.join(', ')}, or none to check only. Default: all three
  --json FILE       Store the result, after every row
  --html FILE       Write a report with charts, as one self-contained page
  --compare FILE    Show the changes since a stored result
  --from LIST       Report on stored results of one machine, and measure nothing
  --install-peers   Install the peers that are npm packages, outside any project
  --build-cub ARCH  Build the CUB harness for another machine's card, such as sm_90
  --help            Show this

The exit code is 1 if a row fails or a named backend does not open, and 2 for a wrong flag or file.
A missed target is no failure.
`;
}

function readFlags(argv: readonly string[]): Record<string, string | boolean | undefined> {
  const valued = 'suite backend size dtype input threads rows part peers times json html compare from build-cub'.split(
    ' ',
  );
  const options = {
    ...Object.fromEntries(valued.map((name) => [name, { type: 'string' } as const])),
    'install-peers': { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  } as const;
  try {
    // pnpm passes on the `--` that npm needs.
    return parseArgs({ args: argv.filter((arg) => arg !== '--'), options }).values;
  } catch (error) {
    throw new UsageError(`${messageOf(error).split(/\.\s/)[0]}. See --help for the flags.`);
  }
}

function choices<Name extends string>(flag: string, list: string, known: readonly Name[]): Name[] {
  const names = [...new Set(list.split(',').map((name) => name.trim()))];
  const unknown = names.find((name) => !known.includes(name as Name));
  if (unknown === undefined) return names as Name[];
  throw new UsageError(`--${flag} does not know ${JSON.stringify(unknown)}. Choose from: ${known.join(', ')}.`);
}

function parseSize(text: string): number {
  const power = /^(\d+)(?:\^|\*\*)(\d+)$/.exec(text);
  const size = power ? Number(power[1]) ** Number(power[2]) : Number(text.replace(/[_,]/g, ''));
  if (Number.isInteger(size) && size >= 1 && size < 2 ** 32) return size;
  throw new UsageError(`--size is ${JSON.stringify(text)}. Give a whole number from 1 to 2^32 - 1, as 65536 or 2^24.`);
}

function parseThreads(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new UsageError(`--threads is ${JSON.stringify(text)}. Give a whole number from 1 on.`);
}

function parsePart(text: string): Options['part'] {
  const [, part = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (part >= 1 && part <= of) return { index: part - 1, of };
  throw new UsageError(`--part is ${JSON.stringify(text)}. Give one of several parts, as 1/4.`);
}

function rowPattern(list: string): RegExp {
  const globs = list.split(',').map((glob) => glob.trim().replace(/[^\w*]/g, '\\$&'));
  return new RegExp(`^(${globs.join('|').replace(/\*+/g, '.*')})$`);
}

export function parseOptions(argv: readonly string[], known: readonly Suite[]): Options {
  const flags = readFlags(argv);
  const flag = <Value>(name: string, parse: (text: string) => Value): Value | undefined =>
    typeof flags[name] === 'string' ? parse(flags[name]) : undefined;
  const list = <Name extends string>(name: string, names: readonly Name[]): Name[] | undefined =>
    flag(name, (text) => choices(name, text, names));
  // npm and pnpm run scripts in the package's folder, and say here where the user was.
  const path = (file: string): string => resolve(process.env.INIT_CWD ?? '.', file);

  const input = flag('input', path);
  const suiteNames = known.map(({ name }) => name);
  const suites = list('suite', suiteNames) ?? [input ? 'first-run' : 'targets'];
  const dtypes = list('dtype', DTYPES) ?? [];
  if (dtypes.length > 1) throw new UsageError('--dtype takes one name.');
  if (input && !suites.includes('first-run')) throw new UsageError('--input is for --suite first-run.');
  if (input && (flags.size ?? flags.dtype)) {
    throw new UsageError('--input brings its own size and dtype. Leave out --size and --dtype.');
  }

  const shaping = ['backend', 'size', 'dtype', 'threads', 'rows', 'part', 'peers', 'times'].filter(
    (name) => flags[name],
  );
  const quoted = (text: unknown): string => (/^[\w,^-]+$/.test(String(text)) ? String(text) : `'${text}'`);
  const words = shaping.map((name) => ` --${name} ${quoted(flags[name])}`).join('');
  return {
    suites: suites.map((name) => known[suiteNames.indexOf(name)]!),
    backends: list('backend', BACKENDS) ?? BACKENDS,
    backendsNamed: flags.backend !== undefined,
    size: flag('size', parseSize),
    dtype: dtypes[0],
    input,
    threads: flag('threads', parseThreads),
    rows: flag('rows', rowPattern),
    part: flag('part', parsePart),
    peers: list('peers', [...PEER_NAMES, 'none'])?.filter((name) => name !== 'none') ?? PEER_NAMES,
    times: list('times', [...TIMES, 'none'])?.filter((name) => name !== 'none') ?? TIMES,
    json: flag('json', path),
    html: flag('html', path),
    compare: flag('compare', path),
    from: flag('from', (files) => files.split(',').map(path)) ?? [],
    installPeers: flags['install-peers'] === true,
    buildCub: flag('build-cub', String),
    help: flags.help === true,
    command: `upsweep-bench --suite ${suites.join()}${words}${input ? ' --input FILE' : ''}`,
  };
}
