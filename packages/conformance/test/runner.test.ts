// Choosing cases, reporting on them, and the command line.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type BackendPlugin, UpsweepError } from '@upsweep/core/backend';
import { expect, it } from 'vitest';
import { reference } from '../../core/test/support/reference-backend';
import { conformanceCases, runConformance, type Selection } from '../src';

const namesOf = (selection: Selection): string[] => conformanceCases(selection).map(({ name }) => name);

function command(...args: string[]): { status: number | null; stdout: string; stderr: string } {
  const bin = fileURLToPath(new URL('../bin/upsweep-conformance.js', import.meta.url));
  return spawnSync(process.execPath, [bin, ...args], { encoding: 'utf8' });
}

it.each(['quick', 'full'])('the shards of %s hold each case once, under its own name', (level) => {
  const all = namesOf({ level });
  expect(all.filter((name, i) => all.indexOf(name) !== i)).toEqual([]);
  const dealt = [1, 2, 3, 4, 5].flatMap((part) => namesOf({ level, shard: `${part}/5` }));
  expect(dealt.sort()).toEqual(all.sort());
});

it.each([{ level: 'fast' }, { shard: '0/2' }, { shard: '3/2' }, { filter: 'no such case' }])(
  'refuses %o, which would test nothing',
  (selection) => expect(() => conformanceCases(selection)).toThrow(RangeError),
);

it('runs one case alone', async () => {
  const [only] = conformanceCases({ filter: 'errors: windows' });
  await expect(only!.run(reference())).resolves.toBeUndefined();
});

it('opens the backend anew after a case loses the device', async () => {
  let opened = 0;
  const plugin: BackendPlugin = {
    name: 'flaky',
    async open() {
      const backend = await reference().open();
      if (!opened++) backend.prepare = () => Promise.reject(new UpsweepError('device-lost', 'The device fell off.'));
      return backend;
    },
  };
  const { passed, results } = await runConformance(plugin, { filter: 'errors:' });
  expect(results[0]).toMatchObject({ passed: false, error: 'The device fell off.' });
  expect(passed).toBe(results.length - 1);
});

it('the command ends with its counts', () => {
  const { status, stdout } = command('--backend', 'cpu', '--options', '{"threads":1}', '--filter', 'frameworks:');
  expect(stdout).toMatch(/\n3 passed, 0 failed\n$/);
  expect(status).toBe(0);
});

it('the command says which backend it cannot find', () => {
  expect(command('--backend', './nowhere.js')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"./nowhere.js"'),
  });
});
