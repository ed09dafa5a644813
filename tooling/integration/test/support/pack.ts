// Packs every published package once, into a folder outside the checkout that all the tests work in.
import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FOLDERS, ROOT, run } from './shell';

export default async function pack({ provide }) {
  const outside = realpathSync(mkdtempSync(join(tmpdir(), 'upsweep-')));
  const packages = Object.values(FOLDERS).flatMap((folder) => ['--filter', `./${folder}`]);
  // The workspace has been built, so `prepack` would only repeat that. The git install runs it.
  await run(ROOT, 'pnpm', ...packages, 'pack', '--config.ignore-scripts=true', '--out', join(outside, '%s.tgz'));
  provide('outside', outside);
  return () => rm(outside, { recursive: true, force: true });
}
