import { readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseHTML } from 'linkedom';
import { describe, expect, it } from 'vitest';
import { type BenchResult, crossovers, type Measurement, readResult, renderTargetsTable } from '../src';
import { htmlReport } from '../src/report/html';
import { joinResults } from '../src/results/read';
import { comparisonTable } from '../src/results/tables';
import { serialize } from '../src/run/record';
import { bench, folder } from './support';

// Written by the runner. It is never regenerated: every later release must open it.
const fixture = fileURLToPath(new URL('./fixtures/format-1.json', import.meta.url));
const stored = readResult(readFileSync(fixture, 'utf8'));
const withRows = (...measurements: Measurement[]): BenchResult => ({ ...stored, measurements });

function swept(backend: string, length: number, median: number): Measurement {
  const host = { median, min: median * 0.9, max: median * 1.1, samples: 5, length, bytes: 4 * length };
  return { suite: 'sweep', name: 'sum', backend, dtype: 'f32', length, status: 'ok', host };
}

describe('a stored result of format 1', () => {
  it('gives the targets table', () => {
    expect(renderTargetsTable(stored, 'cpu').split('\n').slice(0, 3)).toEqual([
      '| row | target | measured | verdict |',
      '| --- | --- | --: | --- |',
      expect.stringMatching(
        /^\| sum \| device array in 0\.45× the time of TypedArray\.set \| [\d.]+× \| (met|missed) \|$/,
      ),
    ]);
  });

  it('gives a page with charts that loads nothing', async () => {
    const html = join(folder, 'report.html');
    const { code, stdout } = await bench('--from', fixture, '--compare', fixture, '--html', html);
    expect([code, stdout]).toEqual([0, expect.stringContaining('noise')]);
    const { document } = parseHTML(readFileSync(html, 'utf8'));
    expect(document.querySelectorAll('figure svg').length).toBeGreaterThan(1);
    expect(document.querySelectorAll('script, link, [src]').length).toBe(0);
  });

  it('joins only with a result of the same machine', () => {
    const [sum, ...others] = stored.measurements as [Measurement];
    const again = { ...swept('cpu', sum.length, 1), suite: sum.suite };
    const joined = joinResults(stored, withRows(again, swept('cpu', 7, 1)));
    expect(joined.backends).toEqual(stored.backends);
    expect(joined.measurements[0]).toEqual({ ...sum, host: again.host });
    expect(joined.measurements.length).toBe(others.length + 2);
    expect(() => joinResults(stored, { ...stored, hardware: { ...stored.hardware, cpu: 'other' } })).toThrow(
      'hardware',
    );
  });
});

it.each([
  ['not JSON', '{'],
  ['no format version', 'null'],
  ['format 2', { ...stored, format: 2 }],
  ['result.measurements[0].host.median is no number', withRows({ ...swept('cpu', 1, 1), host: {} as never })],
])('a result is refused: %s', (message, json) => {
  expect(() => readResult(json)).toThrow(message);
});

it('text in a result stays text', () => {
  const text = '<img src=x>|{{ 1 }}';
  const outcomes = [{ target: text, measured: text, verdict: 'met' } as const];
  const row = { ...swept('cpu', 9, 1), suite: 'targets', name: text, group: text, bytes: 9, outcomes, problem: text };
  expect(parseHTML(htmlReport({ ...withRows(row), command: text })).document.querySelector('img')).toBeNull();
  expect(renderTargetsTable(withRows(row))).not.toMatch(/<|\{|x>\|/);
});

it('stores no path and no host name', () => {
  const problem = `No /home/ada/lib/libnvrtc.so.13 or C:\\Users\\ada on ${hostname()}, at 2 GB/s. See https://example.org/a/b`;
  expect(readResult(serialize({ ...stored, backends: [{ name: 'cuda', problem }] })).backends[0]!.problem).toBe(
    'No .../libnvrtc.so.13 or ... on this host, at 2 GB/s. See https://example.org/a/b',
  );
});

it('a GPU pays from the size after its last loss', () => {
  const cpu = [1, 2, 3, 4].map((length) => swept('cpu', length, 10));
  const cuda = [5, 20, 5, 5].map((median, k) => swept('cuda', k + 1, median));
  const webgpu = [5, 20].map((median, k) => swept('webgpu', k + 1, median));
  expect(crossovers(withRows(...cpu, ...cuda, ...webgpu))).toEqual([
    { name: 'sum', backend: 'cuda', from: 3, largest: 4 },
    { name: 'sum', backend: 'webgpu', from: undefined, largest: 2 },
  ]);
});

it('a comparison tells a change from noise', () => {
  const before = withRows(...[1, 2, 3].map((length) => swept('cpu', length, 10)));
  const after = withRows(...[5, 11, 20, 1].map((median, k) => swept('cpu', k + 1, median)));
  expect(comparisonTable(before, after).rows.map((cells) => cells.slice(-2).join(' '))).toEqual([
    '2× faster',
    '0.909× noise',
    '0.5× slower',
  ]);
});
