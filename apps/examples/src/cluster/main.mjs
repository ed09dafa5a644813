// node main.mjs FOLDER [redis://HOST:PORT]
import { readdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { connect } from '@upsweep/bullmq';
import { cpu } from '@upsweep/cpu';
import { means, summary } from './jobs.mjs';

const [folder = '.', connection] = process.argv.slice(2);
const names = (await readdir(folder)).filter((name) => name.endsWith('.f64'));
if (!names.length) throw new Error(`${folder} holds no .f64 files.`);
const files = names.sort(new Intl.Collator('en', { numeric: true }).compare).map((name) => resolve(folder, name));

// #region call
const cluster = await connect(connection ? { connection } : { backend: cpu() });
try {
  console.log(await cluster.reduce(summary, files));
  await cluster.pool(means, files, { window: 1440, padding: 'causal' });
} finally {
  await cluster.close();
}
// #endregion call
