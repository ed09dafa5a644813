// Every suite at a small size. These tests look at what was checked and recorded, never at a time.
import { createContext } from '@upsweep/core';
import { cpu } from '@upsweep/cpu';
import { afterAll, describe, expect, it } from 'vitest';
import { PeerProcess } from '../src/peers/process';
import { judge } from '../src/suites/targets/goals';
import { TOPICS } from '../src/suites/targets/rows';
import { answerWithLoop } from '../src/peers/plain';
import { requestFor } from '../src/peers/request';
import { checkItem } from '../src/work/check';
import { Keys } from '../src/work/columns/keys';
import { Times } from '../src/work/columns/times';
import { deviceInput } from '../src/work/inputs';
import { measureHost, measureResident } from '../src/work/measure';
import { workFor } from '../src/work/work';
import { folder, measured } from './support';

describe('every kind of row', async () => {
  const ctx = await createContext({ backend: cpu() });
  afterAll(() => ctx.dispose());

  const rows = Object.values(TOPICS).flatMap(({ cuda, cpu }) => [...cuda, ...cpu]);
  const distinct = new Map(rows.map((row) => [JSON.stringify([row.task, row.dtype]), row]));

  it.each([...distinct.values()].filter(({ task, times }) => (task.window ?? 0) < 10_000 && !times?.includes('cold')))(
    'has a right reference: $name',
    async ({ task, dtype = 'f32', times }) => {
      const work = workFor(task, dtype, 20_011);
      if (!times?.includes('host')) expect((await measureResident(ctx, work)).checked).toMatch(/result/);
      if (!times?.includes('resident')) expect((await measureHost(ctx, work)).checked).toMatch(/result/);
      const { request, output } = requestFor(work, { batchMs: 0, samples: 1, budgetMs: 0 }, {});
      const { values = [] } = await answerWithLoop(request, work);
      values.forEach((value, k) => checkItem(output, request.probes[k]!, value!, output.tolerance && 1e-3));
    },
  );

  it.each(['scan', 'compact', 'pool-max-2^20', 'axis0-scan'])(
    'has one past the period of its data: %s',
    async (name) => {
      const work = workFor(rows.find((row) => row.name === name)!.task, 'f32', 1_100_003);
      expect((await measureResident(ctx, work)).checked).toMatch(/result/);
    },
  );

  it.each([
    ...(['even', 'zipf', 'lopsided'] as const).map((spread) => new Keys('u32', 5003, { spread, levels: 100 }, 'level')),
    ...(['u32', 'f32', 'f64'] as const).map((dtype) => new Keys(dtype, 4096, {})),
    new Keys('f32', 5003, {}, 'weight'),
    new Times('steady', 70_000),
    new Times('bursty', 70_000),
  ])('computes $name on the device as on the host', async (column) => {
    expect(await (await deviceInput(ctx, column)).read()).toEqual(column.toHost());
  });
});

it('targets: takes the three times beside a checked peer, and judges nothing at another size', async () => {
  const { measurements } = await measured('--size', '20000', '--rows', 'scan,pool-std-64,sum-exact');
  expect(measurements.map((row) => row.peers?.map((peer) => peer.timing && peer.name))).toEqual([
    ['loop'],
    [],
    ['loop'],
  ]);
  expect(measurements.every((row) => row.cold && row.host && row.resident && row.copyBandwidth)).toBe(true);
  expect(measurements.flatMap((row) => row.outcomes!.map(({ verdict }) => verdict))).toEqual(Array(6).fill('unjudged'));
});

it.each([
  ['sweep', '--rows count --times host', ['count', 'count', 'count']],
  [
    'cliffs',
    '--rows scan,scan-own-*,*-tall-columns,compact-unaligned',
    ['sum-tall-columns', 'scan', 'scan-own-operator', 'scan-own-record', 'scan-tall-columns', 'compact-unaligned'],
  ],
  ['targets', '--rows synchronous-sum,awaited-scan --times host', ['awaited-scan', 'synchronous-sum']],
  ['limits', '--rows growth-* --size 1500', ['growth-queue', 'growth-dispose', 'growth-stream-pool']],
  ['scaling', '--rows sum-threads-1', ['sum-threads-1']],
  [
    'limits',
    '--rows stream,flat-thresholds,stall,early-stop,huge-compact',
    ['stream', 'flat-thresholds', 'stall', 'early-stop', 'huge-compact'],
  ],
])('%s checks its rows', async (suite, flags, names) => {
  const { measurements } = await measured('--suite', suite, '--size', '10000', ...flags.split(' '));
  expect(measurements.map((row) => row.checked && row.name)).toEqual(names);
});

describe('a target', () => {
  const timing = (median: number) => ({ median, min: median, max: median, samples: 1 });
  const evidence = {
    length: 250_000,
    inputBytes: 1e6,
    bytes: 2e6,
    resident: timing(1),
    copyBandwidth: 2.5,
    scratchBytes: 3e4,
  };
  const withCub = { ...evidence, peers: [{ name: 'cub', timing: timing(1.2) }] };
  const scan = TOPICS.folds!.cuda.find(({ name }) => name === 'scan')!.goals;

  it('is met by either of its ways, and is not missed for lack of a peer', () => {
    expect(judge(scan[0]!, withCub)).toMatchObject({ measured: '1.2×, 80%', verdict: 'met' });
    expect(judge(scan[0]!, evidence)).toMatchObject({ measured: 'not measured, 80%', verdict: 'unjudged' });
    expect(judge(scan[0]!, { ...withCub, resident: timing(1.1) }).verdict).toBe('missed');
  });

  it('counts scratch, copies of the input and growth', () => {
    expect(judge(scan[1]!, evidence)).toMatchObject({ measured: '3%', verdict: 'missed' });
    expect(judge({ kind: 'sets', time: 'resident', atMost: 1.3 }, evidence)).toMatchObject({
      value: 1.25,
      verdict: 'met',
    });
    expect(judge(TOPICS.growth!.cuda[0]!.goals[0]!, { ...evidence, other: timing(0.05) })).toMatchObject({
      target: '10× the items in 12× the time',
      verdict: 'missed',
    });
  });
});

it('a peer that is missing or crashes gives its reason', async () => {
  await expect(new PeerProcess(['upsweep-no-such-peer'], folder).ask()).rejects.toThrow('ENOENT');
  const script = `console.log('chatter\\n{"description":"a peer"}'); process.stdin.once('data', () => { console.error('out of luck'); process.exit(3); })`;
  const peer = new PeerProcess([process.execPath, '-e', script], folder);
  expect(await peer.ask()).toEqual({ description: 'a peer' });
  await expect(peer.ask({})).rejects.toThrow('out of luck');
});
