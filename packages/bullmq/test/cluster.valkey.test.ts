// Whatever happens to workers, callers and the server, a run gives the bits of an undisturbed one in this process.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { connect, defineJob, startWorker } from '@upsweep/bullmq';
import { ops } from '@upsweep/core';
import { cpu } from '@upsweep/cpu';
import { Redis } from 'ioredis';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { makeJob, shardsOf } from './support/jobs.mjs';
import { outcome } from './support/results';
import { freePort, kill, PASSWORD, startProcess, startValkey } from './support/valkey';

const backend = cpu({ threads: 1 });
const job = makeJob();
const local = await connect({ backend });
afterAll(() => local.close());

/** Two levels of merges, with empty shards and shards shorter than the window. */
const LENGTHS = Array.from({ length: 33 }, (_, at) => [300, 0, 2, 41, 0, 7][at % 6]);
const OPTIONS = { reduce: {}, scan: {}, pool: { window: 64, padding: 'causal' } };
const SLOW = { all: { delay: 40 } };
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

async function setUp(workers = [{}], options = {}) {
  const server = await startValkey();
  const processes = await Promise.all(workers.map((settings) => startProcess(server, settings)));
  const cluster = await connect({ connection: server.connection, ...options });
  const redis = new Redis(server.connection).on('error', () => {});
  onTestFinished(() => cluster.close().finally(() => redis.disconnect()));
  const marks = (event) =>
    existsSync(join(server.folder, event)) ? readFileSync(join(server.folder, event)).length : 0;
  return {
    server,
    processes,
    cluster,
    redis,
    marks,
    reads: () => marks('read by undefined'),
    async expectUndisturbed(kind, more, changes) {
      const got = await outcome(cluster, job, kind, LENGTHS, { ...OPTIONS[kind], ...more }, changes);
      expect(got).toEqual(await outcome(local, job, kind, LENGTHS, OPTIONS[kind]));
    },
    // A running worker writes two keys each time it looks for stalled jobs, whether there is a run or not.
    expectNoKeys: () =>
      eventually(async () =>
        expect((await redis.keys('*')).filter((key) => !/:(meta|stalled-check)$/.test(key))).toEqual([]),
      ),
  };
}

it.each([1, 3])('gives the same bits on %i workers, and leaves no keys', async (count) => {
  const { cluster, expectUndisturbed, expectNoKeys } = await setUp(Array(count).fill({}));
  for (const kind of ['reduce', 'scan', 'pool']) {
    await expectUndisturbed(kind);
    for (const few of [[], [5]]) {
      expect(await outcome(cluster, job, kind, few, OPTIONS[kind])).toEqual(
        await outcome(local, job, kind, few, OPTIONS[kind]),
      );
    }
  }
  await expectNoKeys();
});

it.each([
  ['read', 'reduce'],
  ['merge', 'reduce'],
  ['write', 'scan'],
])('outlives a worker that is killed at its %s', async (when, kind) => {
  const { marks, expectUndisturbed, expectNoKeys } = await setUp(Array(2).fill({ when, signal: 'SIGKILL' }));
  await expectUndisturbed(kind);
  expect(marks('disturbed')).toBeGreaterThan(0);
  await expectNoKeys();
});

it.each(['read', 'merge', 'write'])('outlives a worker that stops at its %s until its lock is gone', async (when) => {
  const { server, processes, marks, reads, expectUndisturbed, expectNoKeys } = await setUp([
    { when, signal: 'SIGSTOP' },
  ]);
  const run = expectUndisturbed('pool');
  await eventually(() => expect(marks('disturbed')).toBe(1));
  const other = await startProcess(server, {});
  await run;
  // It wakes up with a task of a run that has ended, and then has to do the next run alone.
  await kill(other);
  const before = reads();
  processes[0].kill('SIGCONT');
  await expectUndisturbed('pool');
  expect(reads() - before).toBe(2 * LENGTHS.length);
  await expectNoKeys();
});

it('tries a read again, and names a shard that keeps failing', async () => {
  const { cluster, marks, expectUndisturbed, expectNoKeys } = await setUp();
  await expectUndisturbed('reduce', {}, { 20: { fails: 'once' } });
  expect(marks('thrown')).toBe(2);
  await expect(outcome(cluster, job, 'scan', LENGTHS, {}, { 3: { fails: 'always' } })).rejects.toThrow(
    /Shard \{"begin":302.*The disk is on fire/,
  );
  await expectNoKeys();
  await expectUndisturbed('reduce');
});

it('names a shard that kills every worker', async () => {
  const { cluster, expectNoKeys } = await setUp(Array(5).fill({}));
  await expect(cluster.reduce(job, [{ begin: 0, end: 9, fails: 'fatally' }])).rejects.toThrow(
    /Shard .*fatally.*stalled/,
  );
  await expectNoKeys();
});

it('keeps a worker with another version of the job out of the run', async () => {
  const { server, processes, cluster, marks, expectUndisturbed, expectNoKeys } = await setUp([{ version: 2 }]);
  await expect(outcome(cluster, job, 'reduce', LENGTHS)).rejects.toThrow('differs on every worker');
  expect(processes[0].said).toContainEqual(expect.stringMatching(/differs.*version 2/));
  await startProcess(server, {});
  await expectUndisturbed('reduce');
  expect(marks('read by 2')).toBe(0);
  await expectNoKeys();
});

it('picks up the run of a caller that was killed', async () => {
  const { server, cluster, reads, expectNoKeys } = await setUp();
  const shards = shardsOf(LENGTHS, SLOW.all);
  await kill(await startProcess(server, { call: { shards, id: 'nightly: 1' } }));
  await expect(cluster.reduce(job, shards.slice(1), { id: 'nightly: 1' })).rejects.toThrow('other shards');
  expect(await cluster.reduce(job, shards, { id: 'nightly: 1' })).toEqual(await local.reduce(job, shards));
  expect(reads()).toBe(LENGTHS.length);
  await expectNoKeys();
});

it('answers both callers of a run that is submitted twice', async () => {
  const { cluster, expectNoKeys } = await setUp();
  const shards = shardsOf(LENGTHS);
  const wanted = await local.reduce(job, shards);
  expect(await Promise.all([0, 1].map(() => cluster.reduce(job, shards, { id: 'twice' })))).toEqual([wanted, wanted]);
  await expectNoKeys();
});

it('outlives a restart of the server from its append-only file', async () => {
  const { server, reads, expectUndisturbed, expectNoKeys } = await setUp();
  const run = expectUndisturbed('scan', {}, SLOW);
  await eventually(() => expect(reads()).toBeGreaterThan(20));
  await server.stop();
  await server.start();
  await run;
  expect(reads()).toBeLessThan(2 * LENGTHS.length + 20);
  await expectNoKeys();
});

it('cancels what is waiting when its signal fires', async () => {
  const { cluster, reads, expectNoKeys } = await setUp();
  const [controller, seen] = [new AbortController(), []];
  const onProgress = (done, total) => seen.push([done, total]) && done && controller.abort();
  const call = outcome(
    cluster,
    job,
    'scan',
    LENGTHS,
    { signal: controller.signal, onProgress },
    { all: { delay: 200 } },
  );
  await expect(call).rejects.toMatchObject({ code: 'aborted' });
  await expectNoKeys();
  expect(seen.at(-1)).toEqual([expect.any(Number), 2 * LENGTHS.length]);
  expect(reads()).toBeLessThan(LENGTHS.length);
});

it('refuses a state that was changed or swapped on the server', async () => {
  const { cluster, redis, expectNoKeys } = await setUp();
  const call = outcome(cluster, job, 'reduce', [5, 5, 5], {}, { 2: { delay: 1500 } });
  await eventually(async () => {
    const [key] = await redis.keys('*:processed');
    const [[first, one], [second, other]] = Object.entries(await redis.hgetall(key));
    await redis.hset(key, first, other, second, one);
  });
  await expect(call).rejects.toThrow('missing or damaged');
  await expectNoKeys();
});

it('brings back groups, NaN, -0 and bigint, and holds few states at a time', async () => {
  const { server, cluster, redis } = await setUp([]);
  let mostKeys = 0;
  const grouped = defineJob({
    name: 'grouped',
    op: { low: ops.min(), mean: ops.mean(), total: ops.sum({ as: 'i64' }) },
    dtype: 'f64',
    groupCount: 3,
    async read(shard) {
      mostKeys = Math.max(mostKeys, await redis.dbsize());
      return [{ chunk: [-0, shard], groups: [0, 1] }];
    },
  });
  const worker = await startWorker({ connection: server.connection, jobs: [grouped], backend });
  expect(await cluster.reduce(grouped, [...Array(600).keys()]).finally(() => worker.close())).toEqual({
    low: Float64Array.of(-0, 0, Infinity),
    mean: Float64Array.of(-0, 299.5, NaN),
    total: BigInt64Array.of(0n, 179_700n, 0n),
  });
  expect(mostKeys).toBeLessThan(100);
  expect(await redis.keys('*')).toEqual([]);
});

it('says soon, and with no password, that a server cannot be used', async () => {
  const { server, cluster } = await setUp([], { reconnectTimeout: 200 });
  const silent = createServer(() => {}).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  onTestFinished(() => void silent.close());
  const at = (port, password = encodeURIComponent(PASSWORD)) => ({
    connection: `redis://:${password}@127.0.0.1:${port}`,
  });
  const calls = [
    connect(at(await freePort())),
    connect(at(silent.address().port)),
    connect(at(server.port, 'not-sesame')),
    connect(at(server.port, PASSWORD)),
    startWorker({ ...at(server.port, 'not-sesame'), jobs: [job], backend }),
  ].map((call) => call.catch((error) => error));
  const errors = await Promise.all(calls);
  await server.stop();
  errors.push(await cluster.reduce(job, []).catch((error) => error));
  const unavailable = 'backend-unavailable';
  expect(errors.map(({ code }) => code)).toEqual([
    unavailable,
    unavailable,
    unavailable,
    'invalid-argument',
    unavailable,
    unavailable,
  ]);
  expect(inspect(errors, { depth: null })).not.toContain('sesame');
});
