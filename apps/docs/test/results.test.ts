// Stored runs land in the sections of their suites, whatever their files are called.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { README, withHeadline } from '../scripts/headline.mjs';
import type { Measurement } from '../src/results/bench';
import { laddersOf } from '../src/results/ladders';
import { readRuns, type Run } from '../src/results/runs';
import { sectionsOf } from '../src/results/sections';

function row(suite: string, backend: string, name: string, length: number, median: number): Measurement {
  const timing = { median, min: median, max: median, samples: 1 };
  const figures = { bytes: 4 * length, resident: timing, host: { ...timing, length, bytes: 4 * length } };
  return { suite, backend, name, length, group: 'sum', dtype: 'f32', status: 'ok', ...figures };
}

function runOf(...measurements: Measurement[]): Run {
  const hardware = { cpu: 'A processor', cores: 2, memoryBytes: 2 ** 30, platform: 'linux' };
  const backends = [{ name: 'cuda', description: 'A card' }];
  const about = { format: 1, date: '2000-01-01', command: 'upsweep-bench', versions: {}, peers: [] } as const;
  return { ...about, file: 'any.json', hardware, backends, measurements };
}

it('fills only the sections that were measured', () => {
  const sections = sectionsOf([runOf(row('targets', 'cuda', 'sum', 1024, 1), row('scaling', 'cpu', 'sum', 1024, 1))]);
  expect(Object.keys(sections)).toEqual(['cuda', 'others', 'runs']);
  expect(sections.cuda![0]).toMatchObject({ title: 'Reduce, scan, pool and vote', remarks: ['A card.'] });
  expect(sections.cuda![0]!.tables[0]!.table.rows).toEqual([['sum', '2^10 f32', '1 ms']]);
  expect(sections.runs![0]!.commands).toEqual(['upsweep-bench']);
});

it('says from which size a GPU pays', () => {
  const rows = [1024, 4096, 16_384].flatMap((length) => [
    row('sweep', 'cpu', 'scan', length, length / 1000),
    row('sweep', 'cuda', 'scan', length, 3),
  ]);
  const { tables, charts } = sectionsOf([runOf(...rows)]).crossovers![0]!;
  expect(tables[0]!.table.rows).toEqual([['scan', 'cuda', 'from 2^12 items']]);
  expect(charts.map(({ legend }) => legend.map(([label]) => label))).toEqual([['cpu', 'cuda']]);
});

it('makes a ladder for each length, scaled to its fastest rung', () => {
  const rows = [4096, 1024].flatMap((length) => [
    row('classics', 'cuda', 'shared', length, 4),
    row('classics', 'cuda', 'ours', length, 1),
  ]);
  const ladders = laddersOf([runOf(...rows)]);
  expect(ladders.map(({ length }) => length)).toEqual(['2^10', '2^12']);
  expect(ladders[0]!.rungs).toMatchObject([
    { name: 'shared', share: 0.25, ours: false },
    { name: 'ours', share: 1, ours: true },
  ]);
});

it('reads any folder, and names a damaged file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'upsweep-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(readRuns(join(folder, 'missing'))).toEqual([]);
  writeFileSync(join(folder, 'good.json'), JSON.stringify(runOf()));
  expect(readRuns(folder).map(({ file }) => file)).toEqual(['good.json']);
  writeFileSync(join(folder, 'bad.json'), '{');
  expect(() => readRuns(folder)).toThrow(/^bad\.json: /);
});

it("the README's figures are those of the stored results", () => {
  const readme = readFileSync(README, 'utf8').replaceAll('\r', '');
  expect(readme).toMatch(/\| Sum \| [\d.]+ ms/);
  expect(readme, 'Run "pnpm headline".').toBe(withHeadline(readme));
});
