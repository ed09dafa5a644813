import { expect, it } from 'vitest';
import { measured } from './support';

it('classics: checks and times each ladder at the given size, and only notes the demonstrations', async () => {
  const rows = 'mutex,brent-kung,f32-in-sequence';
  const { measurements } = await measured('--suite', 'classics', '--size', '1024', '--rows', rows);
  expect(measurements).toMatchObject([
    { name: 'f32-in-sequence', group: 'accuracy', length: 1001, notes: { total: '1000.9765625' } },
    { name: 'mutex', group: 'sum', length: 1024, status: 'ok' },
    { name: 'brent-kung', group: 'scan', length: 1024, notes: { additions: 2036, steps: 19, '2n': 2048 } },
  ]);
  expect(measurements.map((row) => row.resident !== undefined)).toEqual([false, true, true]);
});
