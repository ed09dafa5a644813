// Two jobs over files that hold little-endian doubles and nothing else, as NumPy's `tofile` writes them.
// #region jobs
import { randomUUID } from 'node:crypto';
import { open, rename, writeFile } from 'node:fs/promises';
import { defineJob } from '@upsweep/bullmq';
import { ops } from '@upsweep/core';

async function* read(file) {
  const handle = await open(file);
  try {
    for (;;) {
      const { buffer, bytesRead } = await handle.read(new Float64Array(1 << 20));
      if (bytesRead % 8) throw new Error('Its size is no multiple of 8 bytes, so it holds no doubles.');
      if (!bytesRead) return;
      yield buffer.subarray(0, bytesRead / 8);
    }
  } finally {
    await handle.close();
  }
}

/** It may be called again for a file, even at the same time, so it replaces the output in one step. */
async function write(file, chunks) {
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, chunks);
  await rename(draft, `${file}.mean`);
}

const statistics = { count: ops.count(), mean: ops.mean(), std: ops.std(), range: ops.extent() };
export const summary = defineJob({ name: 'summary', op: statistics, dtype: 'f64', skipNaN: true, read });
export const means = defineJob({ name: 'means', op: ops.mean(), dtype: 'f64', skipNaN: true, read, write });
// #endregion jobs
