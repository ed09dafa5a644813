// Runs the tests' job, and collects what it has written.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize } from 'node:v8';
import { onTestFinished } from 'vitest';
import { shardsOf } from './jobs.mjs';

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'upsweep-shards-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Results of `OPERATORS` as plain lists, over all the chunks. */
export function flatten(chunks) {
  const all = (pick) => chunks.flatMap((chunk) => [...pick(chunk)]);
  return {
    hash: all((c) => c.hash),
    sum: all((c) => c.sum),
    value: all((c) => c.peak.value),
    index: all((c) => c.peak.index),
  };
}

/** Runs one call, and gives its result or what it wrote. `changes` go into the shards with those numbers. */
export async function outcome(cluster, job, kind, lengths, options = {}, changes = {}) {
  const folder = newFolder();
  const shards = shardsOf(lengths, { folder }).map((shard, at) => ({ ...shard, ...changes.all, ...changes[at] }));
  const result = await cluster[kind](job, shards, options);
  if (kind === 'reduce') return result;
  return flatten(shards.flatMap(({ begin, end }) => deserialize(readFileSync(join(folder, `${begin}-${end}.out`)))));
}
