// The job that the suite `cluster` and its workers share.
import { defineJob } from '@upsweep/bullmq';
import { ops } from '@upsweep/core';

const CHUNK = 2 ** 16;

/** A stretch of the series 0, 1, 2 and so on. Making the items stands in for decoding a file. */
export type Shard = [first: number, length: number];

export const job = defineJob({
  name: 'bench',
  op: { count: ops.count(), mean: ops.mean(), std: ops.std() },
  dtype: 'f64',
  *read([first, length]: Shard) {
    for (let begin = 0; begin < length; begin += CHUNK) {
      const chunk = new Float64Array(Math.min(CHUNK, length - begin));
      for (let at = 0; at < chunk.length; at++) chunk[at] = first + begin + at;
      yield chunk;
    }
  },
});
