// Opens stored results, and joins those of one machine.
import { groupBy, rowKey } from './derive';
import { type BenchResult, FORMAT_VERSION, type Measurement, type Participant } from './types';

type Shape = string | readonly [Shape] | { readonly [key: string]: Shape };

const TIMING = { median: 'number', min: 'number', max: 'number', samples: 'number' };
const PARTICIPANT = { name: 'string', 'description?': 'string', 'problem?': 'string' };

/** A key that ends in `?` may be missing. Keys that are not named here pass, so that the format can grow. */
const RESULT: Shape = {
  date: 'string',
  command: 'string',
  hardware: { cpu: 'string', cores: 'number', memoryBytes: 'number', platform: 'string' },
  versions: {},
  backends: [PARTICIPANT],
  peers: [PARTICIPANT],
  measurements: [
    {
      suite: 'string',
      name: 'string',
      backend: 'string',
      dtype: 'string',
      length: 'number',
      status: 'string',
      'about?': 'string',
      'topic?': 'string',
      'group?': 'string',
      'problem?': 'string',
      'checked?': 'string',
      'bytes?': 'number',
      'cold?': 'number',
      'host?': { ...TIMING, length: 'number', bytes: 'number' },
      'resident?': TIMING,
      'copyBandwidth?': 'number',
      'scratchBytes?': 'number',
      'peakBytes?': 'number',
      'peers?': [{ name: 'string', 'timing?': TIMING, 'problem?': 'string' }],
      'outcomes?': [{ target: 'string', measured: 'string', verdict: 'string' }],
      'notes?': {},
    },
  ],
};

/**
 * Checks the text of a result file, or its parsed JSON, and throws an error that names what is wrong with it.
 *
 * @example
 * const table = renderTargetsTable(readResult(text));
 */
export function readResult(json: unknown): BenchResult {
  let result = json;
  try {
    if (typeof json === 'string') result = JSON.parse(json);
  } catch (error) {
    throw new Error('The result is not JSON.', { cause: error });
  }
  const format = (result as { format?: unknown } | null)?.format;
  if (typeof format !== 'number') throw new Error('This is no result of the bench runner: it has no format version.');
  if (format !== FORMAT_VERSION) {
    throw new Error(
      `The result has format ${format}, and this release reads ${FORMAT_VERSION}. Update @upsweep/bench.`,
    );
  }
  checkShape(result, RESULT, 'result');
  return result as BenchResult;
}

function checkShape(value: unknown, shape: Shape, path: string): void {
  const kindOf = (item: unknown): string => (Array.isArray(item) ? 'list' : item === null ? 'null' : typeof item);
  const expected = typeof shape === 'string' ? shape : kindOf(shape);
  if (kindOf(value) !== expected) throw new Error(`The result is damaged: ${path} is no ${expected}.`);
  if (Array.isArray(value)) {
    value.forEach((item, index) => checkShape(item, (shape as [Shape])[0], `${path}[${index}]`));
  } else if (typeof shape === 'object') {
    for (const [key, inner] of Object.entries(shape)) {
      const name = key.replace('?', '');
      const item = (value as Record<string, unknown>)[name];
      if (item !== undefined || name === key) checkShape(item, inner, `${path}.${name}`);
    }
  }
}

/** A row that was measured again keeps the earlier figures that the later run did not take. */
function updated(earlier: Measurement, later: Measurement): Measurement {
  if (earlier.status !== 'ok' || later.status !== 'ok') return later;
  const outcomes = groupBy([...(earlier.outcomes ?? []), ...(later.outcomes ?? [])], ({ target }) => target);
  return { ...earlier, ...later, outcomes: [...outcomes.values()].map((same) => same.at(-1)!) };
}

export function joinResults(first: BenchResult, second: BenchResult): BenchResult {
  const devices = new Map(first.backends.map(({ name, description }) => [name, description]));
  const sameDevices = second.backends.every(
    ({ name, description }) => !description || (devices.get(name) ?? description) === description,
  );
  if (first.hardware.cpu !== second.hardware.cpu || first.hardware.cores !== second.hardware.cores || !sameDevices) {
    throw new Error('These results come from different hardware, so they cannot be joined. Use --compare.');
  }
  const union = (all: Participant[]): Participant[] =>
    [...groupBy(all, ({ name }) => name).values()].map((same) => same.find(({ problem }) => !problem) ?? same[0]!);
  return {
    ...first,
    command: `${first.command}; ${second.command}`,
    backends: union([...first.backends, ...second.backends]),
    peers: union([...first.peers, ...second.peers]),
    measurements: [...groupBy([...first.measurements, ...second.measurements], rowKey).values()].map((rows) =>
      rows.reduce(updated),
    ),
  };
}
