// Checked by `tsc`, never run.
import { type Cluster, defineJob } from '@upsweep/bullmq';
import { ops } from '@upsweep/core';
import { expectTypeOf } from 'vitest';

declare const cluster: Cluster;
declare const read: (file: string) => AsyncIterable<BigInt64Array>;

const summary = defineJob({
  name: 'summary',
  op: { top: ops.max(), mean: ops.mean() },
  dtype: 'i64',
  read,
  write: (_, chunks) => expectTypeOf(chunks).toEqualTypeOf<AsyncIterable<{ top: BigInt64Array; mean: Float64Array }>>(),
});
expectTypeOf(await cluster.reduce(summary, ['a'])).toEqualTypeOf<{ top: bigint; mean: number }>();
const byGroup = defineJob({ name: 'byGroup', op: ops.max(), dtype: 'i64', groupCount: 5, read });
expectTypeOf(await cluster.reduce(byGroup, ['a'])).toEqualTypeOf<BigInt64Array>();
// @ts-expect-error: its shards are strings
await cluster.reduce(summary, [1]);
// @ts-expect-error: a pool over shards is causal
await cluster.pool(summary, ['a'], { window: 3 });
