// The jobs that the tests' callers and workers share. A shard names a stretch of one endless series.
import { appendFileSync, existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { defineJob } from '@upsweep/bullmq';
import { defineOperator, ops } from '@upsweep/core';

const hash = defineOperator({
  name: 'hash',
  input: 'u32',
  state: { scale: 'u32', hash: 'u32' },
  identity: { scale: 1, hash: 0 },
  lift: (x) => ({ scale: 31, hash: x }),
  combine: (l, r) => ({ scale: l.scale.mul(r.scale), hash: l.hash.mul(r.scale).add(r.hash) }),
  finish: (s) => s.hash,
});

/** The hash does not commute, the sum rounds, and the index counts from the first shard. */
export const OPERATORS = { hash: hash.of((x) => x.mul(1e6).to('u32')), sum: ops.sum(), peak: ops.argmax() };

export function series(begin, end) {
  return Float32Array.from({ length: end - begin }, (_, at) => (Math.imul(begin + at, 0x9e3779b1) >>> 8) / 2 ** 24);
}

export function shardsOf(lengths, more) {
  let end = 0;
  return lengths.map((length) => ({ begin: end, end: (end += length), ...more }));
}

/** Whether this is the first time, in any process, that `event` has come up in the folder. */
export function isFirst(folder, event) {
  const isNew = !existsSync(join(folder, event));
  appendFileSync(join(folder, event), '.');
  return isNew;
}

/** `disturb(when, shard)` is called in the middle of reading and after writing. */
export function makeJob({ version, disturb = () => {} } = {}) {
  return defineJob({
    name: 'series: all',
    version,
    op: OPERATORS,
    dtype: 'f32',
    async *read(shard) {
      const middle = (shard.begin + shard.end) >> 1;
      yield series(shard.begin, middle);
      await disturb('read', shard);
      yield series(middle, shard.end);
    },
    async write(shard, chunks) {
      const all = [];
      for await (const chunk of chunks) all.push(chunk);
      const file = join(shard.folder, `${shard.begin}-${shard.end}.out`);
      writeFileSync(`${file}.${process.pid}`, serialize(all));
      renameSync(`${file}.${process.pid}`, file);
      await disturb('write', shard);
    },
  });
}
